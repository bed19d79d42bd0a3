// A scenario file for a campaign of the empire.
#pragma once

#include <string>

#include "core/scenario/catalogue.hpp"
#include "core/scenario/entry.hpp"

namespace acies::empire {

/// Null if `faults`, the list that `root` adds to, is not empty afterwards.
ScenarioPtr read_file(const Entry& root, std::string source, const Faults& faults);
std::string write_file(const Game& game, Detail detail);

}  // namespace acies::empire
