// The `[rules]` table: a scenario's special rules, each by name.
#pragma once

#include <string>

#include "core/rules/cards/setup.hpp"
#include "core/scenario/entry.hpp"

namespace acies::cards {

/// The sides, troops and armies must have been read.
void read_switches(const Entry& table, Setup& setup);
std::string write_switches(const Setup& setup);

}  // namespace acies::cards
