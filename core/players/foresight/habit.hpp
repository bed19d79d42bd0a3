// A doctrine, less some actions that it is forbidden.
#pragma once

#include "core/game/game.hpp"

namespace acies {

struct Habit {
  const Doctrine* doctrine = nullptr;
  /// Forbidding a unit to be picked up is how a plan holds it back.
  ShortList<Action, 6> bans{};

  /// The doctrine's advice, or with `broadly` a longer list. A ban that would leave nothing is
  /// ignored. The game must be a `Sitter`.
  Work advise(const Game& game, bool broadly, Choices& choices) const;
};

}  // namespace acies
