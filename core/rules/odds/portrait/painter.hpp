// The traits by which the learnt judgement knows a battle. Change one, and it must be learnt again.
#pragma once

#include "core/game/portrait.hpp"
#include "core/rules/odds/battle.hpp"

namespace acies::odds {

/// `moved`: the active side has made its moves, and the shots and attacks are to come.
Work paint(const Battle& battle, Side viewer, bool moved, Portrait& portrait);

}  // namespace acies::odds
