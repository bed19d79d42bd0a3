// How good each action looks to `greedy`.
#pragma once

#include "core/game/school.hpp"
#include "core/rules/cards/battle.hpp"

namespace acies::cards {

int score_of(const Battle& battle, Action action);
/// Replaces the list with the legal actions and their scores, sharing the work between them.
void score_each(const Battle& battle, Choices& choices);
/// `score_of` a unit's retreat or evade, for one who has its route already.
int fall_back_score(const Battle& battle, const Route& route);

}  // namespace acies::cards
