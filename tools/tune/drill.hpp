// Learning an empire campaign from nothing, by playing it over and over.
#pragma once

#include <cstdint>
#include <string>

#include "core/game/scenario.hpp"

namespace acies::tune {

/// Returns the text of its network's file, and prints its progress to the standard error. Throws if
/// the network cannot describe the scenario.
std::string drill(const Scenario& scenario, std::uint64_t games, std::uint64_t seed);

}  // namespace acies::tune
