// The search behind `normal` and `hard`.
#pragma once

#include "core/players/player.hpp"

namespace acies {

/// Draws up plans for the side to act, tries each through the real rules, and returns the best.
/// `whole` is the work allowed for the side's whole turn.
Course search(const Game& game, Work whole, Random& random, Thinking& thinking);

}  // namespace acies
