// The questions that a side is asked in the enemy's turn, and may answer beforehand.
#pragma once

#include <string_view>
#include <vector>

#include "core/game/game.hpp"

namespace acies {

struct Reaction {
  std::string_view question;  ///< As `View::question`.
  std::string_view occasion;
  std::vector<std::string_view> answers;  ///< Each as an `Offer::standing`.
};

/// Those that can still come up for the side's troops.
std::vector<Reaction> reactions_of(const Game& game, Side side);

}  // namespace acies
