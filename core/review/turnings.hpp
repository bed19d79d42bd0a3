// Picks a game's turning points from its line of estimates.
#pragma once

#include <vector>

#include "core/review/review.hpp"

namespace acies {

/// The three largest swings that are well apart, in order and without their text. In a game too
/// short for that they may be neighbours, or share a turn.
std::vector<Review::Turning> find_turnings(const Review& review);

}  // namespace acies
