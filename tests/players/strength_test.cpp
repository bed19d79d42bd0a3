// How often the computer players win, over seeded games of every shipped battle for two.
#include <array>

#include <doctest/doctest.h>

#include "core/players/player.hpp"
#include "core/simulation/simulation.hpp"

namespace acies::tests {
namespace {

Totals match(const ScenarioPtr& scenario, std::string_view first, std::string_view second,
             std::uint64_t games) {
  const std::array owned{make_player(first).value(), make_player(second).value()};
  const std::array<const Player*, 2> players{owned[0].get(), owned[1].get()};
  const Session start(scenario, 0);
  Totals totals;
  for (std::uint64_t seed = 0; seed < games; ++seed) totals += simulate(start, players, seed);
  return totals;
}

std::vector<ScenarioPtr> battles_of_two() {
  std::vector<ScenarioPtr> scenarios = shipped_scenarios();
  std::erase_if(scenarios, [](const ScenarioPtr& one) { return one->info().sides.size() != 2; });
  REQUIRE_FALSE(scenarios.empty());
  return scenarios;
}

}  // namespace

TEST_SUITE_BEGIN("players");

TEST_CASE("greedy wins 90% or more against random, sides swapped") {
  for (const ScenarioPtr& scenario : battles_of_two()) {
    INFO(scenario->info().id);
    const auto wins = match(scenario, "greedy", "random", 100).wins[0] +
                      match(scenario, "random", "greedy", 100).wins[1];
    CHECK(wins >= 180);
  }
}

TEST_CASE("each side wins its share between greedy players") {
  for (const ScenarioPtr& scenario : battles_of_two()) {
    const ScenarioInfo& info = scenario->info();
    INFO(info.id);
    const std::uint64_t least_percent = info.system == "cards" && info.board == "hex" ? 25 : 20;
    const Totals totals = match(scenario, "greedy", "greedy", 200);
    CHECK(totals.wins[0] >= 2 * least_percent);
    CHECK(totals.wins[1] >= 2 * least_percent);
  }
}

TEST_CASE("with little work, each learnt judgement beats the doctrine that it learnt from") {
  const auto seer = make_seer(250'000);
  for (const auto* id : {"britannia", "trebbia", "callinicum"}) {
    INFO(std::string(id));
    const Session start(find_scenario(id).value(), 0);
    const auto follower = make_follower(start.game().school().doctrines.front());
    std::array<std::uint64_t, 2> wins{};
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
      const std::size_t seat = seed % 2;
      std::array<const Player*, 2> players{follower.get(), follower.get()};
      players[seat] = seer.get();
      const Totals totals = simulate(start, players, seed / 2);
      wins[0] += totals.wins[seat];
      wins[1] += totals.wins[1 - seat];
    }
    CHECK(wins[0] > wins[1]);
  }
}

TEST_SUITE_END();

}  // namespace acies::tests
