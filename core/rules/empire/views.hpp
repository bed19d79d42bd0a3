// What the player sees: the map, the question in hand, and what each answer would do.
#pragma once

#include "core/game/forecast.hpp"
#include "core/game/view.hpp"
#include "core/rules/empire/setup.hpp"

namespace acies::empire {

CampaignView map_view(const Setup& setup, const State& state);
/// Fills in the prompt, and what goes with it.
void ask(const Setup& setup, const State& state, View& view);
/// Every legal action, listed or not.
std::vector<Offer> offers_of(const Setup& setup, const State& state);
/// Nothing unless `action` is an attack.
std::optional<Forecast> forecast_of(const State& state, Action action);

}  // namespace acies::empire
