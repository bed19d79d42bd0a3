// The orders that change Rome's prospects: attacks, new cities and the move of the capital.
#pragma once

#include "core/rules/empire/learnt/network.hpp"

namespace acies::empire::learnt {

/// Replaces the list with every such order, each scored by the mean prospects after its dice. An
/// attack may be from a province with no legion, which `opening_of` then raises.
void weigh_gambits(Reader& reader, const State& state, Choices& gambits);

/// The orders that carry one out, up to its first die.
ShortList<Action, 2> opening_of(const State& state, Action gambit);

struct Sequel {
  State state;
  int ways = 0;  ///< Out of `all_ways`.
};

inline constexpr int all_ways = die_faces * die_faces;
using Sequels = ShortList<Sequel, 3>;

/// What may come of one, by the real rules.
Sequels sequels_of(const Setup& setup, const State& state, Action gambit);

/// The mean of `worth` over those.
template <typename Worth>
int mean_after(const Setup& setup, const State& state, Action gambit, const Worth& worth) {
  int sum = 0;
  for (const Sequel& sequel : sequels_of(setup, state, gambit)) {
    sum += sequel.ways * worth(sequel.state);
  }
  return sum / all_ways;
}

}  // namespace acies::empire::learnt
