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
  /// Tells states apart as `Game::hash` does, but sooner.
  [[nodiscard]] virtual std::uint64_t digest() const = 0;

 protected:
  ~Forgetful() = default;
};

}  // namespace acies
