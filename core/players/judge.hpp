// A better judge of positions than `Game::estimate`, for a search that has one.
#pragma once

#include "core/game/game.hpp"

namespace acies {

class Judge {
 public:
  struct Opinion {
    int worth = 0;
    int leverage = 0;  ///< How far that would move for 100 of `Assessor::luck`.
    Work work = 0;
  };

  virtual ~Judge() = default;

  /// It reads nothing that `side` cannot see.
  [[nodiscard]] virtual Opinion opinion(const Game& game, Side side) const = 0;

 protected:
  Judge() = default;
  Judge(const Judge&) = default;
  Judge(Judge&&) = default;
  Judge& operator=(const Judge&) = default;
  Judge& operator=(Judge&&) = default;
};

}  // namespace acies
