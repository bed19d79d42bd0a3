// Tells one side's turn from the next.
#pragma once

#include "core/game/game.hpp"

namespace acies {

/// `Game::at_turn_start` alone would not do: a turn's start comes round again when a piece is
/// picked up and put down. An empty mark is before every turn.
struct TurnMark {
  int number = -1;
  Side side = Side::nobody;

  static TurnMark of(const Game& game) { return {game.turn(), game.to_act()}; }

  /// True if `game` is at the start of some other turn.
  [[nodiscard]] bool left_by(const Game& game) const {
    return game.at_turn_start() && *this != of(game);
  }

  /// The same, and if so moves on to that turn.
  bool follow(const Game& game) {
    if (!left_by(game)) return false;
    *this = of(game);
    return true;
  }

  friend constexpr bool operator==(TurnMark, TurnMark) = default;
};

}  // namespace acies
