// Where dice and cards come from: a script first, then the seed.
#pragma once

#include <cstdint>
#include <deque>
#include <expected>
#include <string>
#include <string_view>

#include "core/game/chance.hpp"
#include "core/game/short_list.hpp"

namespace acies {

/// Outcomes that are settled beforehand, each list in the order of use.
struct Script {
  std::deque<std::string> dice{};   ///< Numbers, or the names of faces.
  std::deque<std::string> cards{};  ///< The cards to draw, by id.

  std::deque<std::string>& of(Chance::Kind kind) {
    return kind == Chance::Kind::die ? dice : cards;
  }
};

/// The outcome of `chance` that `word` names. A die also goes by its number.
std::expected<Outcome, std::string> find_outcome(const Chance& chance, std::string_view word);

/// An outcome depends on the seed, the turn, what the step is for, whom it is for, and how often
/// that pair has come up in the turn. So the same attack rolls the same after a take-back, and a
/// known roll cannot be moved to another unit. It never allocates.
class ChanceSource {
 public:
  explicit ChanceSource(std::uint64_t seed) { reseed(seed); }

  [[nodiscard]] std::uint64_t seed() const { return seed_; }
  /// Keeps the counts, so that a game can go on from the middle of a turn.
  void reseed(std::uint64_t seed);

  /// Call it for every chance step, even one that a script or a record settles, so that later steps
  /// come out the same however the game got there.
  Outcome draw(int turn, const Chance& chance);

 private:
  struct Tally {
    std::uint16_t pair;
    std::uint32_t count;
  };

  std::uint32_t count(std::uint16_t pair);

  std::uint64_t seed_ = 0;
  std::uint64_t turn_bits_ = 0;  ///< The seed and the turn, mixed.
  int turn_ = 0;
  ShortList<Tally, 1024> tallies_;
};

}  // namespace acies
