#include "core/players/foresight/habit.hpp"

#include <algorithm>

#include "core/game/portrait.hpp"

namespace acies {

Work Habit::advise(const Game& game, bool broadly, Choices& choices) const {
  const Work work = broadly ? game.advise(sitter_of(game)->broadened(*doctrine), choices)
                            : game.advise(*doctrine, choices);
  const auto allowed = [&](const Choice& choice) { return !bans.contains(choice.action); };
  if (std::ranges::any_of(choices, allowed)) {
    choices.keep_if(allowed);
    return work;
  }
  return broadly ? work : work + advise(game, true, choices);
}

}  // namespace acies
