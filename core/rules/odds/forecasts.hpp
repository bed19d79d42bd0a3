// What the odds walk needs to know of a shot or an attack.
#pragma once

#include <optional>

#include "core/game/forecast.hpp"
#include "core/rules/odds/battle.hpp"

namespace acies::odds {

/// How a fight's last die left the field. The rules may then run on, with no choice between,
/// through a rally and the next turn's panic and flight, which are no part of what the fight
/// staked.
struct Aftermath {
  PieceSet present;
  PieceSet disordered;
};

std::optional<Forecast> forecast_of(const Battle& battle, Action action);
Upshot upshot_of(const Battle& before, Action action, const Aftermath& after);

}  // namespace acies::odds
