// The system's know-how: who is ahead, and how good each action looks.
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

int standing_of(const Battle& battle, Side side);
int score_of(const Battle& battle, Action action);

}  // namespace acies::cards
