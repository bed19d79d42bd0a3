#include "core/simulation/simulation.hpp"

#include <doctest/doctest.h>

#include "tests/record/games.hpp"

namespace acies::tests {

TEST_SUITE_BEGIN("simulation");

TEST_CASE("a simulated game is the one that a session plays from the same seed") {
  const auto greedy = make_player("greedy").value();
  const std::array<const Player*, 2> players{greedy.get(), greedy.get()};
  const Session start = opened("first-battle", 77);
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    const Session played = finished(seed);
    const RecordedGame recorded = simulate_recorded(start, players, seed);
    CHECK(recorded.session.game().hash() == played.game().hash());
    CHECK(recorded.totals.actions == played.moves().size());
    CHECK(recorded.totals.wins.at(index(played.game().result().value().winner)) == 1);
    CHECK(simulate(start, players, seed) == recorded.totals);
  }
}

TEST_CASE("a simulation goes on from the middle of a turn, and counts only its own actions") {
  const auto random = make_player("random").value();
  const std::array<const Player*, 2> players{random.get(), random.get()};
  const Session start = before_an_attack();
  const RecordedGame recorded = simulate_recorded(start, players, 5);
  CHECK(recorded.session.moves()[start.moves().size() - 1].word == start.moves().back().word);
  CHECK(recorded.totals.actions == recorded.session.moves().size() - start.moves().size());
  CHECK(simulate(start, players, 5) == recorded.totals);
  CHECK(simulate(start, players, 6) != recorded.totals);
}

TEST_SUITE_END();

}  // namespace acies::tests
