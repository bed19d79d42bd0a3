// The judgement that computer players follow.
#pragma once

#include "core/rules/odds/battle.hpp"

namespace acies::odds {

/// As `Game::score`.
int score_of(const Battle& battle, Action action);
/// As `Game::estimate`.
int standing_of(const Battle& battle, Side side);

}  // namespace acies::odds
