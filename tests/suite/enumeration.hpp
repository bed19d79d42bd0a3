// A slow and plain count of every way that the dice can fall, to hold the exact odds against.
#pragma once

#include <functional>
#include <map>

#include "core/analysis/odds.hpp"

namespace acies::tests {

struct Enumeration {
  std::map<Upshot, double> ends;
  double unfinished = 1;
};

/// Answers for a player between the rolls.
using Chooser = std::function<Action(const Game&)>;

/// Rolls every face of one die after another, with no short cut but that equal states are merged.
/// It gives up after `most` states.
Enumeration enumerate(const Game& before, Action action, const Chooser& choose, int most);

/// The risks of both sides must be the same as counted, but for what either left unfinished.
void require_odds(const StanceOdds& odds, const Enumeration& all);

}  // namespace acies::tests
