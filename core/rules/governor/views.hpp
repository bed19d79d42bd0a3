// What the player sees of the map, and of the choice in hand.
#pragma once

#include "core/game/forecast.hpp"
#include "core/game/view.hpp"
#include "core/rules/governor/setup.hpp"

namespace acies::governor {

CampaignView map_view(const Setup& setup, const State& state);
/// Sets the prompt, the detail, the rule, the question and the routine, outside a battle.
void ask(const Setup& setup, const State& state, View& view);
/// These two take a legal action outside a battle.
Offer offer_of(const Setup& setup, const State& state, Action action);
std::optional<Forecast> forecast_of(const State& state, Action action);

}  // namespace acies::governor
