// What a handful of dice can come to, worked out once for each different roll.
#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include "core/game/game.hpp"

namespace acies {

/// Equal tallies are merged, so dice cost their counts of symbols and not their orders.
class Rolls {
 public:
  struct Result {
    std::uint64_t digest = 0;  ///< What `Game::tally` gives for the last die.
    double probability = 0;
    std::uint8_t value = 0;        ///< The first die of one way to it.
    const Result* then = nullptr;  ///< The rest of that way.
  };

  /// The ways in which the roll in hand can end. `state` stands at a chance step, and states with
  /// the same `digest` count their dice alike.
  const std::vector<Result>& results(const Game& state, std::uint64_t digest,
                                     std::size_t depth = 0);

 private:
  std::unordered_map<std::uint64_t, std::vector<Result>> known_;
  std::vector<std::unique_ptr<Game>> games_;  ///< One for each die deep.
};

}  // namespace acies
