#include "core/players/foresight/learnt_judge.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include <doctest/doctest.h>

#include "core/game/files.hpp"
#include "core/players/foresight/habit.hpp"
#include "core/players/ranking.hpp"
#include "tests/record/games.hpp"
#include "tools/tune/pupil.hpp"

namespace acies::tests {

TEST_SUITE_BEGIN("players");

TEST_CASE("every battle for two has a judgement, and nothing else has") {
  for (const ScenarioPtr& scenario : shipped_scenarios()) {
    INFO(scenario->info().id);
    CHECK((LearntJudge::of(*scenario->start(nullptr)) != nullptr) ==
          (scenario->info().sides.size() == 2));
  }
}

TEST_CASE("a judgement's file is read whole or not at all") {
  const std::string text(
      std::ranges::find(shipped_files(), "judgements/odds.txt", &File::name)->bytes);
  const std::string rest = text.substr(text.find(' '));
  CHECK(LearntJudge::read(text).has_value());
  CHECK(LearntJudge::read("1024" + rest + "\r\n").has_value());
  for (const std::string& damaged : {rest, text + "1", "1025" + rest, "x" + rest, std::string()}) {
    CHECK_FALSE(LearntJudge::read(damaged).has_value());
  }
}

TEST_CASE("a judgement reads its own side's cards, and not the enemy's") {
  for (const auto* id : {"britannia", "trebbia"}) {
    INFO(std::string(id));
    Random random(1);
    int swayed = 0;
    for (Session session = opened(id); session.game().turn() < 12; step(session)) {
      const Game& game = session.game();
      if (!game.at_turn_start() && sitter_of(game)->manoeuvring()) continue;
      const auto worth = [&](const Game& seen) {
        return LearntJudge::of(game)->opinion(seen, Side::first).worth;
      };
      const auto other = game.clone();
      other->redeal(Side::first, random);
      REQUIRE(worth(*other) == worth(game));
      other->redeal(Side::second, random);
      swayed += worth(*other) != worth(game) ? 1 : 0;
    }
    CHECK(swayed > 5);
  }
}

TEST_CASE("a judgement in whole numbers says what it said while it was learning") {
  for (const auto* id : {"britannia", "trebbia", "callinicum", "callinicum-table"}) {
    INFO(std::string(id));
    Session session = opened(id);
    const std::string name =
        "judgements/" + std::string(sitter_of(session.game())->genre()) + ".txt";
    const tune::Pupil pupil(
        std::string(std::ranges::find(shipped_files(), name, &File::name)->bytes));
    float largest = 0;
    for (; !session.game().result(); step(session)) {
      const Game& game = session.game();
      if (!game.at_turn_start()) continue;
      tune::Glance glance;
      pupil.look(game, game.to_act(), glance);
      const auto worth =
          static_cast<float>(LearntJudge::of(game)->opinion(game, game.to_act()).worth);
      REQUIRE(std::abs(worth - (1000 * glance.worth)) < 10);
      largest = std::max(largest, std::abs(worth));
    }
    CHECK(largest > 200);
  }
}

TEST_CASE("the Trebbia drags after 9 turns, and 2 more for each banner") {
  int dragging = 0;
  int caught_up = 0;
  for (Session session = opened("trebbia"); !session.game().result(); step(session)) {
    const Game& game = session.game();
    if (!game.at_turn_start()) continue;
    const View view = game.view(Side::first);
    const bool drags = game.turn() > 9 + (2 * (view.sides[0].score + view.sides[1].score));
    REQUIRE(sitter_of(game)->drags() == drags);
    dragging += drags ? 1 : 0;
    caught_up += !drags && game.turn() > 9 ? 1 : 0;
  }
  CHECK(dragging > 0);
  CHECK(caught_up > 0);
}

TEST_CASE("a habit leaves out what is banned, unless nothing else is left") {
  const Session session = opened("first-battle");
  const Game& game = session.game();
  Habit habit{game.school().doctrines.data()};
  Choices all;
  habit.advise(game, false, all);
  REQUIRE(all.size() > 1);
  Choices left;
  for (const Choice& choice : all) {
    habit.bans.push_back(choice.action);
    habit.advise(game, false, left);
    CHECK(left.size() ==
          (habit.bans.size() < all.size() ? all.size() - habit.bans.size() : all.size()));
  }
}

TEST_SUITE_END();

}  // namespace acies::tests
