// The search behind `normal` and `hard`.
#pragma once

#include <span>

#include "core/players/judge.hpp"
#include "core/players/player.hpp"

namespace acies {

/// Draws up plans for the side to act, tries each through the real rules, and returns the best.
/// `whole` is the work allowed for the side's whole turn.
Course search(const Game& game, Work whole, Random& random, Thinking& thinking);

/// A plan that was drawn up elsewhere.
struct Proposal {
  Course course;
  const Doctrine* doctrine = nullptr;
  int worth = 0;
};

/// What a search is to do, where that is not the usual.
struct Brief {
  Work whole = 0;
  Effort effort{};
  const Judge* judge = nullptr;
  std::span<const Proposal> proposals{};  ///< If there are any, it only chooses among them.
  int faith = 0;                          ///< The trials that a proposal's worth counts for.
};

Course search(const Game& game, const Brief& brief, Random& random, Thinking& thinking);

}  // namespace acies
