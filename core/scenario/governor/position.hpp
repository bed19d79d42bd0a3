// The `[position]` table of a governor's campaign: where every chit and piece is as a turn starts.
#pragma once

#include <string>

#include "core/rules/governor/setup.hpp"
#include "core/scenario/entry.hpp"

namespace acies::governor {

/// Whatever the table leaves unsaid is as in `setup.opening`, the state before the set-up's draws.
State read_position(const Entry& table, const Setup& setup);
std::string write_position(const State& state);

}  // namespace acies::governor
