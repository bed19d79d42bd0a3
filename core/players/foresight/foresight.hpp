// How `hard` thinks.
#pragma once

#include "core/players/search.hpp"

namespace acies {

/// As `search`, with the system's learnt judgement if it has one.
Course foresee(const Game& game, Work whole, Random& random, Thinking& thinking);

}  // namespace acies
