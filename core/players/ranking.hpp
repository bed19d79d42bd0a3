// Picking from scored choices.
#pragma once

#include <cstddef>

#include "core/game/random.hpp"
#include "core/game/school.hpp"

namespace acies {

/// One of the choices with the highest score, at random.
Action any_best(const Choices& choices, Random& random);

/// The choice at `rank`, where 0 is the best and ties keep their order. Past the end, the worst.
Action ranked(const Choices& choices, std::size_t rank);

}  // namespace acies
