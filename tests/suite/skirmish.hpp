// Small battles made from a seed, with the armies scattered among each other at every angle.
#pragma once

#include <cstdint>

#include "core/scenario/refight.hpp"

namespace acies::tests {

/// With `mirrored`, east and west change places.
ScenarioPtr skirmish(const Pairing& pairing, std::uint64_t seed, bool mirrored = false);

/// A place of a skirmish, in its mirror image.
Place mirror(const Scenario& scenario, Place at);
Heading mirror(Heading heading);

}  // namespace acies::tests
