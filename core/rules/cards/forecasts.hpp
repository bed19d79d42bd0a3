// What the odds walk needs to know of an attack, a shot or a step into a marsh.
#pragma once

#include <optional>

#include "core/game/forecast.hpp"
#include "core/rules/cards/battle.hpp"

namespace acies::cards {

std::optional<Forecast> forecast_of(const Battle& battle, Action action);
bool is_settling(const Battle& battle);
Action assumed_choice(const Battle& battle, const Stance& stance);
bool rolls_at_bystander(const Battle& before, Action action, const Battle& after);
Upshot upshot_of(const Battle& before, Action action, const Battle& after);

}  // namespace acies::cards
