// The `[position]` table of an empire's file.
#pragma once

#include <string>

#include "core/rules/empire/setup.hpp"
#include "core/scenario/entry.hpp"

namespace acies::empire {

/// `setup` must have its turns and options already.
State read_position(const Entry& table, const Setup& setup);
/// `state` is at a turn's first decision.
std::string write_position(const Setup& setup, const State& state);

}  // namespace acies::empire
