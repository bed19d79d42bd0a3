// Trying a move on the table under all the rules, for whoever plans one.
#pragma once

#include "core/rules/cards/table/slide.hpp"

namespace acies::cards {

struct Attempt {
  /// The longest legal move with the same gait and wheel, if there is one. `make` gives its action.
  std::optional<Stride> made;
  Stations stations;  ///< Where that leaves the unit and its followers; where they stand if none.
  Bar stop;           ///< Why it is less than was asked.
  PieceId blocker = PieceId::none;  ///< The unit that stopped it, if one did.
};

/// What the rules for weaves and charges have against a stride whose way is clear.
Bar ending_bar(const Battle& battle, PieceId unit, Pace pace, Stride stride);
/// For a unit that may move in this step, whether or not it is in hand. The distance may be any.
Attempt try_move(const Battle& battle, PieceId unit, Stride wanted);

}  // namespace acies::cards
