// A scenario file for the odds system, on hexes or on a table.
#pragma once

#include <string>

#include "core/scenario/catalogue.hpp"
#include "core/scenario/entry.hpp"

namespace acies::odds {

/// Null if `faults`, the list that `root` adds to, is not empty afterwards.
ScenarioPtr read_file(const Entry& root, std::string source, const Faults& faults);
std::string write_file(const Game& game, Detail detail);

}  // namespace acies::odds
