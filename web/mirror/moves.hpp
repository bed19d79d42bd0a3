// A legal action in words that need no picture.
#pragma once

#include <string>

#include "core/analysis/odds.hpp"
#include "core/game/game.hpp"

namespace acies::web {

struct MoveWords {
  std::string group;  ///< The heading that it goes under.
  std::string label;  ///< It tells the move from every other.
  std::string note{};
};

MoveWords move_words(const Game& game, const View& view, const Offer& offer);

/// "3 dice. The warriors: 10% destroyed, 60% hurt. Your risk: none."
std::string odds_words(const Odds& odds);

}  // namespace acies::web
