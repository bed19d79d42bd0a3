// A game cut into its turns, each with its last position and a few sentences that anyone may read.
#pragma once

#include <string>
#include <vector>

#include "core/game/view.hpp"
#include "core/record/session.hpp"
#include "web/album/summary.hpp"

namespace acies::web {

struct Chapter {
  std::string title;
  std::vector<Sentence> summary{};
  View view{};
};

/// The game as someone who holds no cards sees it.
View public_view(const Game& game);

/// The score, in a line.
std::string standing(const ScenarioInfo& info, const View& view);

/// The opening position, and then each turn in which something has happened.
std::vector<Chapter> chapters_of(const Session& session);

}  // namespace acies::web
