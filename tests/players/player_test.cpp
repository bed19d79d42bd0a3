#include "core/players/player.hpp"

#include <map>
#include <set>

#include <doctest/doctest.h>

#include "tests/record/games.hpp"
#include "tests/suite/walk.hpp"

namespace acies::tests {

TEST_SUITE_BEGIN("players");

TEST_CASE("players are made by name, and a missing one names those that exist") {
  CHECK(make_player(" Greedy").has_value());
  for (const std::string_view name : player_names) CHECK(make_player(name).has_value());
  for (const auto* name : {"caesar", ""}) {
    CHECK(make_player(name).error().contains("easy, normal, hard, greedy or random"));
  }
}

TEST_CASE("random can pick every legal action, and greedy every best one and no other") {
  const auto random = make_player("random").value();
  const auto greedy = make_player("greedy").value();
  for (Session session = opened("britannia"); session.game().turn() < 4; step(session)) {
    const Game& game = session.game();
    std::set<std::string> all;
    std::map<int, std::set<std::string>> by_score;
    for (const Action action : legal_actions(game)) {
      all.insert(game.write(action));
      by_score[game.score(action)].insert(game.write(action));
    }
    std::set<std::string> by_random;
    std::set<std::string> by_greedy;
    for (std::uint64_t seed = 0; seed < 20 * all.size(); ++seed) {
      by_random.insert(game.write(random->choose(game, seed, 0)));
      by_greedy.insert(game.write(greedy->choose(game, seed, 0)));
    }
    CHECK(by_random == all);
    CHECK(by_greedy == by_score.rbegin()->second);
  }
}

TEST_CASE("an undo changes nothing that a player goes on to do") {
  Session session = opened("britannia", 3);
  const auto play_on = [&] {
    while (session.move_count() < 80) step(session, "random");
    return session.game().hash();
  };
  const auto hash = play_on();
  while (session.move_count() > 30) session.undo(session.moves().back().side);
  CHECK(play_on() == hash);
}

TEST_SUITE_END();

}  // namespace acies::tests
