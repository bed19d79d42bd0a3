// What the odds walk may forget, because no rule or assumed choice will read it in this fight.
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// After a die. It ends the roll if the rest can add nothing.
void forget_dice(Roll& roll);
/// As `Forgetful::forget`.
int forget_details(const Battle& before, Action action, Battle& battle);

}  // namespace acies::cards
