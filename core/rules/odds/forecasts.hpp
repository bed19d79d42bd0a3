// What the odds walk needs to know of a shot or an attack.
#pragma once

#include <optional>

#include "core/game/forecast.hpp"
#include "core/rules/odds/battle.hpp"

namespace acies::odds {

std::optional<Forecast> forecast_of(const Battle& battle, Action action);
Upshot upshot_of(const Battle& before, Action action, const Battle& after);

}  // namespace acies::odds
