#include "core/players/player.hpp"

#include <cassert>

#include <fmt/format.h>

#include "core/game/text.hpp"

namespace acies {
namespace {

Action any_of(const ActionList& actions, Random& random) {
  assert(!actions.empty());
  return actions[random.below(static_cast<std::uint32_t>(actions.size()))];
}

class RandomPlayer final : public Player {
  [[nodiscard]] Action pick(const Game& game, Random& random) const override {
    ActionList actions;
    game.legal(actions);
    return any_of(actions, random);
  }
};

class GreedyPlayer final : public Player {
  [[nodiscard]] Action pick(const Game& game, Random& random) const override {
    ActionList actions;
    game.legal(actions);
    ActionList best;
    int best_score = 0;
    for (const Action action : actions) {
      const int score = game.score(action);
      if (best.empty() || score > best_score) {
        best.clear();
        best_score = score;
      }
      if (score == best_score) best.push_back(action);
    }
    return any_of(best, random);
  }
};

}  // namespace

Action Player::choose(const Game& game, std::uint64_t seed, int move_count) const {
  // A stream of its own, so that no choice runs in step with the dice.
  constexpr std::uint64_t stream = 0x706c61796572U;
  Random random(mix(mix(stream, seed), static_cast<std::uint64_t>(move_count)));
  return pick(game, random);
}

std::expected<std::unique_ptr<Player>, std::string> make_player(std::string_view name) {
  const std::string folded = fold(name);
  if (folded == "random") return std::make_unique<RandomPlayer>();
  if (folded == "greedy") return std::make_unique<GreedyPlayer>();
  if (folded == "easy" || folded == "normal" || folded == "hard") {
    return std::unexpected(
        fmt::format("This version has no '{}' player yet: choose random or greedy.", folded));
  }
  return std::unexpected(
      fmt::format("There is no player called '{}': choose random or greedy.", name));
}

}  // namespace acies
