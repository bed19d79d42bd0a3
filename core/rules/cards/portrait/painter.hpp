// The traits by which the learnt judgement knows a battle. Change one, and it must be learnt again.
#pragma once

#include "core/game/portrait.hpp"
#include "core/rules/cards/battle.hpp"

namespace acies::cards::doctrine {

/// `moved`: the active side has made its moves, and its fights are to come.
Work paint(const Battle& battle, Side viewer, bool moved, Portrait& portrait);

}  // namespace acies::cards::doctrine
