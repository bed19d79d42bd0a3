// What can be told of a leader's evade on the table before its time.
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// Whether he is sure to have evades listed, and none of them past an enemy, whoever is lost in the
/// meantime. Those in `doomed` will be.
bool flees_safely(const Battle& battle, PieceId leader, PieceSet doomed);

}  // namespace acies::cards
