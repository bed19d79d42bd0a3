// A position in words, for someone who cannot see the board.
#pragma once

#include <string>
#include <vector>

#include "core/game/game.hpp"

namespace acies::web {

struct Topic {
  std::string title;
  std::vector<std::string> lines{};
};

/// It tells nothing that is not in `view`.
std::vector<Topic> position_words(const Game& game, const View& view);

/// The event's sentence, with where a move began and ended, and the dice.
std::string event_words(const Game& game, const Event& event);

}  // namespace acies::web
