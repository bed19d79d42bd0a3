// What a position is worth before its dice fall, found by rolling them through the real rules.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/game/game.hpp"

namespace acies {

/// It samples, because the chance after one action can be a whole invasion, too wide to walk.
class Expectation {
 public:
  /// For positions of the same scenario as `game`.
  explicit Expectation(const Game& game) : game_(game.clone()) {}

  /// The first side's mean estimate once the dice and the fight in hand are over, with the answers
  /// that `stance` assumes. With neither in hand, it is the estimate itself.
  int of(const Game& position, const Stance& stance);

  /// How many times the rules have been called on so far.
  [[nodiscard]] std::int64_t steps() const { return steps_; }

 private:
  /// A multiple of 6 and of 8, so that the mean over a lone die is exact.
  static constexpr std::uint32_t samples = 48;

  bool answer(const Stance& stance);
  std::uint8_t draw(const Chance& chance, std::uint32_t sample, std::size_t depth);

  std::unique_ptr<Game> game_;
  Random random_{0};
  /// For the first die, the second and so on: which slice of its range each sample takes.
  std::vector<std::array<std::uint8_t, samples>> slices_;
  std::int64_t steps_ = 0;
};

}  // namespace acies
