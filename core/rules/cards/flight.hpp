// A lone leader's evade, and the rolls on his way (CH-41, CH-42).
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// Kills the leader of the `flee` step in hand if he has nowhere to go, and says whether it did.
bool cut_off(Battle& battle, Events* events);
void start_flight(Battle& battle, Place to);
/// Makes the next roll on the way, or arrives.
void escape(Battle& battle, Events* events);

}  // namespace acies::cards
