// What a game whose fights have many states adds to `Game`, so that the odds walk meets few.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/game/game.hpp"

namespace acies {

/// Only the walk's own copy of a game is made to forget: it is fit for nothing else afterwards.
class Forgetful {
 public:
  /// The losses that `forget` returns in one fight add up to less than this.
  static constexpr std::size_t loss_limit = 8;

  /// Wipes or skips whatever can no longer change the upshot of `action`, applied to `before`. That
  /// may include losses of a target that is sure to survive. It returns those, to be added back.
  virtual std::size_t forget(const Game& before, Action action) = 0;

  /// Together these tell states apart, as `Game::hash` does.
  struct Digest {
    std::uint64_t roll = 0;  ///< As `Game::tally` gives it. It alone decides what the dice count.
    std::uint64_t rest = 0;  ///< All that `Game::tally` leaves as it is.
  };
  [[nodiscard]] virtual Digest digest() const = 0;

 protected:
  ~Forgetful() = default;
};

}  // namespace acies
