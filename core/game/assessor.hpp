// What a system may add to `Game`, so that a few trials tell the search as much as many would.
#pragma once

#include <cstdint>

#include "core/game/game.hpp"

namespace acies {

/// A second face of a game. Like `Game::estimate`, it reads nothing that `side` cannot see.
class Assessor {
 public:
  struct Verdict {
    int worth = 0;
    Work work = 0;
  };

  virtual ~Assessor() = default;

  /// `Game::estimate`, with whatever only `side` knows, such as the cards that it has kept back.
  [[nodiscard]] virtual Verdict judge(Side side) const = 0;
  /// At a chance step, by how much of `Game::lead` an outcome is better for the first side than the
  /// average one. It may be a rough guess, so long as it comes to nothing over all the outcomes.
  [[nodiscard]] virtual int luck(std::uint8_t value) const = 0;
  /// How far `Game::estimate` would move for 100 of such luck.
  [[nodiscard]] virtual int leverage() const = 0;

 protected:
  Assessor() = default;
  Assessor(const Assessor&) = default;
  Assessor(Assessor&&) = default;
  Assessor& operator=(const Assessor&) = default;
  Assessor& operator=(Assessor&&) = default;
};

/// Null if the system has none.
inline const Assessor* assessor_of(const Game& game) {
  return dynamic_cast<const Assessor*>(&game);
}

}  // namespace acies
