// A scenario file for the cards system.
#pragma once

#include <memory>
#include <string>

#include "core/scenario/catalogue.hpp"
#include "core/scenario/entry.hpp"

namespace acies::cards {

/// Null if `faults`, the list that `root` adds to, is not empty afterwards.
ScenarioPtr read_file(const Entry& root, std::string source, const Faults& faults);
std::string write_file(const Game& game, Detail detail);

}  // namespace acies::cards
