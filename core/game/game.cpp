// What a system gets if it has no quicker or wiser way of its own.
#include "core/game/game.hpp"

#include <array>

namespace acies {

void Game::score_all(Choices& choices) const {
  ActionList actions;
  legal(actions);
  choices.clear();
  for (const Action action : actions) choices.push_back({action, score(action)});
}

const School& Game::school() const {
  static constexpr std::array<Doctrine, 1> doctrines{{{.name = "plain"}}};
  static constexpr School plain{.doctrines = doctrines};
  return plain;
}

Work Game::advise(const Doctrine& /*doctrine*/, Choices& choices) const {
  score_all(choices);
  return 20 * static_cast<Work>(choices.size() + 1);
}

Effort Game::effort(Work whole) const { return {.work = whole / (at_turn_start() ? 2 : 16)}; }

Work Game::learnt_course(Course& /*course*/, std::vector<Weighing>* /*weighed*/) const { return 0; }

std::string Game::reason(std::span<const Action> /*plan*/) const {
  return "It leaves you best placed.";
}

std::uint64_t Game::tally(std::uint8_t value) {
  resolve(value, nullptr);
  return value;
}

}  // namespace acies
