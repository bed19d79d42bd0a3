// Each step as a player meets it: what to do, and the ways of doing it.
#pragma once

#include "core/game/view.hpp"
#include "core/rules/cards/battle.hpp"

namespace acies::cards {

void add_prompt(const Battle& battle, View& view);
/// Without `sees_hand`, leaves out the offers that would betray a card.
void add_offers(const Battle& battle, bool sees_hand, View& view);

}  // namespace acies::cards
