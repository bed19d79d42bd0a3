// Who is winning.
#pragma once

#include "core/game/assessor.hpp"
#include "core/rules/cards/battle.hpp"

namespace acies::cards::doctrine {

/// As `Game::estimate`.
int estimate_for(const Battle& battle, Side side);
/// As `Assessor::judge`.
Assessor::Verdict verdict_for(const Battle& battle, Side side);
/// As `Assessor::leverage`.
int leverage_in(const Battle& battle);
/// As `Game::lead`: the share of its banners that a side has won or half won, less its enemy's.
int lead_of(const Battle& battle, Side side);

}  // namespace acies::cards::doctrine
