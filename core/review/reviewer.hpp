// Plays a session again to make its review, a little at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "core/record/session.hpp"
#include "core/review/card_luck.hpp"
#include "core/review/expectation.hpp"
#include "core/review/review.hpp"

namespace acies {

/// A choice is worth the mean estimate over the dice that it leads to, less the estimate before it.
/// Luck is what came of those dice, less that mean. When a card is played, the luck of drawing it
/// passes from the choice to luck.
class Reviewer {
 public:
  /// `session` must last, unchanged, until the review is made.
  explicit Reviewer(const Session& session);

  /// Weighs whole moves until it has called on the rules `steps` times. How the work is cut up
  /// makes no difference to the review.
  void advance(std::int64_t steps);
  /// Null until every move has been weighed.
  [[nodiscard]] const Review* review() const { return done_ ? &review_ : nullptr; }

 private:
  void cut();
  void weigh(const Move& move);
  int choose(const Move& move);
  void resolve(std::span<const Outcome> outcomes);

  const Session& session_;
  std::unique_ptr<Game> game_;
  std::unique_ptr<Game> before_;
  Expectation expectation_;
  CardLuck cards_;
  Stance stance_{};  ///< Of the defender in the fight in hand.
  std::size_t next_move_ = 0;
  Review review_;
  bool rolled_ = false;  ///< Chance has had a part in the latest beat.
  bool done_ = false;
};

/// The whole review at once.
Review review_of(const Session& session);

}  // namespace acies
