#include "core/players/player.hpp"

#include <cassert>

#include <fmt/format.h>

#include "core/game/text.hpp"
#include "core/players/foresight/foresight.hpp"
#include "core/players/ranking.hpp"
#include "core/players/search.hpp"

namespace acies {
namespace {

/// The work of a whole turn.
constexpr Work normal_work = 2'000'000;
constexpr Work hard_work = 10'000'000;

Action any_of(const ActionList& actions, Random& random) {
  assert(!actions.empty());
  return actions[random.below(static_cast<std::uint32_t>(actions.size()))];
}

class RandomPlayer final : public Player {
  void pick(const Game& game, Random& random, Thinking& /*thinking*/,
            Course& course) const override {
    ActionList actions;
    game.legal(actions);
    course.push_back(any_of(actions, random));
  }
};

/// The yardstick, whose games must never change.
class GreedyPlayer final : public Player {
  void pick(const Game& game, Random& random, Thinking& /*thinking*/,
            Course& course) const override {
    Choices choices;
    game.score_all(choices);
    course.push_back(any_best(choices, random));
  }
};

class Follower final : public Player {
 public:
  explicit Follower(const Doctrine& doctrine) : doctrine_(doctrine) {}

 private:
  void pick(const Game& game, Random& random, Thinking& thinking, Course& course) const override {
    Choices choices;
    thinking.work += game.advise(doctrine_, choices);
    course.push_back(any_best(choices, random));
  }

  Doctrine doctrine_;
};

/// Thinks as a beginner, and now and then overlooks the best of several choices.
class EasyPlayer final : public Player {
  void pick(const Game& game, Random& random, Thinking& thinking, Course& course) const override {
    Choices choices;
    thinking.work += game.advise(game.school().novice, choices);
    const bool overlooks = choices.size() > 2 && random.below(3) == 0;
    course.push_back(overlooks ? ranked(choices, 1 + random.below(2)) : any_best(choices, random));
  }
};

class SearchPlayer final : public Player {
 public:
  SearchPlayer(Work whole, bool foresees) : whole_(whole), foresees_(foresees) {}

  [[nodiscard]] bool searches() const override { return true; }

 private:
  void pick(const Game& game, Random& random, Thinking& thinking, Course& course) const override {
    thinking.work += game.learnt_course(course, thinking.weighed);
    if (!course.empty()) return;
    course = foresees_ ? foresee(game, whole_, random, thinking)
                       : search(game, whole_, random, thinking);
  }

  Work whole_;
  bool foresees_;
};

}  // namespace

Course Player::think(const Game& game, std::uint64_t seed, int move_count,
                     Thinking* thinking) const {
  // A stream of its own, so that no choice runs in step with the dice.
  constexpr std::uint64_t stream = 0x706c61796572U;
  Random random(mix(mix(stream, seed), static_cast<std::uint64_t>(move_count)));
  Thinking unwatched;
  Course course;
  pick(game, random, thinking != nullptr ? *thinking : unwatched, course);
  return course;
}

std::expected<std::unique_ptr<Player>, std::string> make_player(std::string_view name) {
  const std::string folded = fold(name);
  if (folded == "random") return std::make_unique<RandomPlayer>();
  if (folded == "greedy") return std::make_unique<GreedyPlayer>();
  if (folded == "easy") return std::make_unique<EasyPlayer>();
  if (folded == "normal") return make_searcher(normal_work);
  if (folded == "hard") return make_seer(hard_work);
  return std::unexpected(fmt::format(
      "There is no player called '{}': choose easy, normal, hard, greedy or random.", name));
}

std::unique_ptr<Player> make_follower(const Doctrine& doctrine) {
  return std::make_unique<Follower>(doctrine);
}

std::unique_ptr<Player> make_searcher(Work whole) {
  return std::make_unique<SearchPlayer>(whole, false);
}

std::unique_ptr<Player> make_seer(Work whole) {
  return std::make_unique<SearchPlayer>(whole, true);
}

}  // namespace acies
