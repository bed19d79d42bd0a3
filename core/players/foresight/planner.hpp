// Improving a turn's moves one step at a time, by what a judge thinks of the result.
#pragma once

#include <vector>

#include "core/players/judge.hpp"
#include "core/players/search.hpp"

namespace acies {

/// A few different plans for the moves that are left, the best first. `game` is a `Sitter` that is
/// manoeuvring, with whatever is hidden dealt afresh.
std::vector<Proposal> plan_moves(const Game& game, const Judge& judge, Work work,
                                 std::uint64_t seed, Thinking& thinking);

}  // namespace acies
