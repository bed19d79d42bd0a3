#include <algorithm>
#include <array>
#include <atomic>

#include <doctest/doctest.h>

#include "core/players/player.hpp"
#include "core/players/ranking.hpp"
#include "tests/record/games.hpp"

namespace acies::tests {
namespace {

Work work_of_first_turn(const Player& player, std::string_view id, const std::atomic<bool>& stop) {
  Session session = opened(id);
  const Game& game = session.game();
  const Side side = game.to_act();
  Thinking thinking{.cancelled = &stop};
  while (game.to_act() == side && game.turn() == 1) {
    for (const Action action : player.think(game, 0, session.move_count(), &thinking)) {
      REQUIRE(session.apply(action));
    }
  }
  return thinking.work;
}

Action idle_action(const Game& game) {
  ActionList actions;
  game.legal(actions);
  const auto* idle =
      std::ranges::find_if(actions, [&](Action action) { return game.write(action) == "done"; });
  return idle == actions.end() ? actions[0] : *idle;
}

/// One step of a game in which the second side does as little as it may. True if the first attacks.
bool attacks_idler(const Player& player, Session& session) {
  if (session.game().to_act() != Side::first) {
    REQUIRE(session.apply(idle_action(session.game())));
    return false;
  }
  bool attacked = false;
  for (const Action action : player.think(session.game(), session.seed(), session.move_count())) {
    attacked = attacked || session.game().write(action).starts_with("attack");
    REQUIRE(session.apply(action));
  }
  return attacked;
}

}  // namespace

TEST_SUITE_BEGIN("players");

TEST_CASE("a turn keeps to its work, and a cancelled one is legal and does little") {
  constexpr Work whole = 1'000'000;
  for (const auto& player : {make_searcher(whole), make_seer(whole)}) {
    for (const auto* id : {"britannia", "trebbia", "callinicum", "callinicum-table"}) {
      INFO(std::string(id));
      const Work full = work_of_first_turn(*player, id, false);
      CHECK(full > whole / 5);
      CHECK(full < whole * 3 / 2);
      CHECK(work_of_first_turn(*player, id, true) < full / 2);
    }
  }
}

TEST_CASE("the Romans come to blows at the Trebbia, even if Hannibal never stirs") {
  const auto player = make_searcher(100'000);
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    CAPTURE(seed);
    Session session = opened("trebbia", seed);
    for (bool attacked = false; !attacked; attacked = attacks_idler(*player, session)) {
      REQUIRE(session.game().turn() < 20);  // Ten turns of their own.
    }
  }
}

TEST_CASE("nobody waits for ever for an enemy who never stirs") {
  for (const auto& player : {make_searcher(100'000), make_seer(100'000)}) {
    for (const auto* id : {"first-battle", "cannae"}) {
      for (std::uint64_t seed = 0; seed < 4; ++seed) {
        INFO(std::string(id), ", seed ", seed);
        Session session = opened(id, seed);
        while (!session.game().result()) {
          REQUIRE(session.game().turn() < 100);
          attacks_idler(*player, session);
        }
      }
    }
  }
}

TEST_CASE("nor in a battle that has a last turn") {
  for (const auto& player : {make_searcher(100'000), make_seer(100'000)}) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      CAPTURE(seed);
      Session session = opened("marathon", seed);
      for (bool attacked = false; !attacked; attacked = attacks_idler(*player, session)) {
        REQUIRE(session.game().turn() < 8);  // Of nine.
      }
    }
  }
}

TEST_CASE("hard leaves a battle that drags on a table to the plain search") {
  const auto seer = make_seer(200'000);
  const auto searcher = make_searcher(100'000);
  for (const std::string id : {"trebbia", "britannia"}) {
    std::array<int, 2> differences{};  // Up to turn 9, and after it.
    for (Session session = opened(id); session.game().turn() < 16;) {
      const Game& game = session.game();
      if (game.at_turn_start() &&
          !std::ranges::equal(seer->think(game, 0, 0), searcher->think(game, 0, 0))) {
        ++differences[game.turn() > 9 ? 1 : 0];
      }
      REQUIRE(session.apply(idle_action(game)));
    }
    INFO(id);
    CHECK(differences[0] > 0);
    CHECK((differences[1] == 0) == (id == "trebbia"));
  }
}

TEST_CASE("choices are ranked by score, and ties keep their order") {
  Choices choices;
  for (const int score : {3, 9, 3, -1}) {
    choices.push_back({{.verb = static_cast<std::uint8_t>(choices.size())}, score});
  }
  constexpr std::array verbs{1, 0, 2, 3, 3};
  for (std::size_t rank = 0; rank < verbs.size(); ++rank) {
    CHECK(ranked(choices, rank).verb == verbs[rank]);
  }
}

TEST_SUITE_END();

}  // namespace acies::tests
