// Why an action, or a tap on the board, does nothing.
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

Bar refusal_of(const Battle& battle, Action action);
Bar refusal_of_tap(const Battle& battle, Place place);

}  // namespace acies::cards
