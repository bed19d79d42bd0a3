// The judgement that computer players follow.
#pragma once

#include "core/game/school.hpp"
#include "core/rules/odds/battle.hpp"

namespace acies::odds {

/// As `Game::score`.
int score_of(const Battle& battle, Action action);
/// As `Game::score_all`, except that an action that cannot be best may have any score below the
/// best.
void score_best(const Battle& battle, Choices& choices);

}  // namespace acies::odds
