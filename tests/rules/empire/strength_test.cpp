// How the computer fares in the shipped campaign.
#include <algorithm>
#include <array>

#include <doctest/doctest.h>

#include "core/players/player.hpp"
#include "core/record/chance_source.hpp"
#include "core/rules/empire/game.hpp"
#include "core/scenario/catalogue.hpp"

namespace acies::empire {
namespace {

constexpr int games = 1000;

struct Tally {
  int wins = 0;
  std::array<int, turn_count> cities{};  ///< Scored in each turn, over all games.
};

Tally campaigns(std::string_view name) {
  const ScenarioPtr scenario = find_scenario("empire").value();
  const auto player = make_player(name).value();
  Tally tally;
  for (std::uint64_t seed = 100'000; seed < 100'000 + games; ++seed) {
    const auto game = scenario->start(nullptr);
    const State& state = EmpireGame::of(*game).state();
    ChanceSource source(seed);
    for (int moves = 0; game->to_act() != Side::nobody;) {
      const int turn = state.turn;
      const int points = state.points;
      if (game->to_act() == Side::chance) {
        game->resolve(source.draw(turn, game->chance()).value, nullptr);
      } else {
        game->apply(player->choose(*game, seed, moves++), nullptr);
      }
      tally.cities.at(static_cast<std::size_t>(turn - 1)) += state.points - points;
    }
    tally.wins += game->result().value().winner == Side::first ? 1 : 0;
  }
  return tally;
}

TEST_SUITE_BEGIN("players");

TEST_CASE("EM-43 random beats history in under 5% of campaigns") {
  CHECK(campaigns("random").wins < games / 20);
}

TEST_CASE("EM-43 greedy beats history in 30% to 50%, and its empire rises and then falls") {
  const Tally tally = campaigns("greedy");
  CHECK(tally.wins >= games * 3 / 10);
  CHECK(tally.wins <= games / 2);
  const auto height = std::ranges::max_element(tally.cities);
  CHECK(std::is_sorted(tally.cities.begin(), height));
  CHECK(std::is_sorted(height, tally.cities.end(), std::greater{}));
  CHECK(*height > 3 * tally.cities.front());
  CHECK(*height > 3 * tally.cities.back());
}

TEST_SUITE_END();

}  // namespace
}  // namespace acies::empire
