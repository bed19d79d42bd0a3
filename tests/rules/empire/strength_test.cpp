// How the computer fares in the shipped campaign.
#include <algorithm>
#include <array>
#include <tuple>
#include <vector>

#include <doctest/doctest.h>

#include "core/game/random.hpp"
#include "core/players/player.hpp"
#include "core/record/chance_source.hpp"
#include "core/rules/empire/action.hpp"
#include "core/rules/empire/game.hpp"
#include "core/scenario/catalogue.hpp"

namespace acies::empire {
namespace {

constexpr int games = 1000;

struct Tally {
  int wins = 0;
  std::vector<int> scores;
  std::array<int, turn_count> cities{};  ///< Scored in each turn, over all games.
};

/// As aimless as `random`, but it spends every talent, and a legion goes one link at a time.
class Spender final : public Player {
  void pick(const Game& game, Random& random, Thinking& /*thinking*/,
            Course& course) const override {
    const State& state = EmpireGame::of(game).state();
    ActionList actions;
    if (state.talents == 0) actions.push_back(make(Verb::end));
    for (const Province from : state.friendly) {
      for (const Verb verb : {Verb::raise, Verb::build}) {
        if (state.talents > 0 && !game.refusal(make(verb, from))) {
          actions.push_back(make(verb, from));
        }
      }
      if (state.legions[from] == 0) continue;
      for (const Province to : links_of(from) & known_world) {
        actions.push_back(make(state.friendly.has(to) ? Verb::move : Verb::attack, to, from, 1));
      }
    }
    course.push_back(actions[random.below(static_cast<std::uint32_t>(actions.size()))]);
  }
};

Tally campaigns(const Player& player, std::string_view id = "empire") {
  const ScenarioPtr scenario = find_scenario(id).value();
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
        game->apply(player.choose(*game, seed, moves++), nullptr);
      }
      tally.cities.at(static_cast<std::size_t>(turn - 1)) += state.points - points;
    }
    tally.scores.push_back(state.points);
    tally.wins += game->result().value().winner == Side::first ? 1 : 0;
  }
  return tally;
}

TEST_SUITE_BEGIN("players");

TEST_CASE("EM-43 random beats history in under 5% of campaigns") {
  CHECK(campaigns(*make_player("random").value()).wins < games / 20);
}

// The medians come from a simulation that shares no code with this one.
TEST_CASE("EM-43 aimless play that spends every talent scores as expected, and seldom wins") {
  for (const auto& [id, median, most_wins] : {std::tuple{"empire", 74, games / 20},
                                              {"empire-west", 49, games / 20},
                                              {"justinian", 10, games / 20},
                                              {"byzantium", 33, games / 10}}) {
    INFO(std::string(id));
    Tally tally = campaigns(Spender(), id);
    std::ranges::sort(tally.scores);
    CHECK(tally.scores[games / 2] >= median - (median / 10));
    CHECK(tally.scores[games / 2] <= median + (median / 10));
    CHECK(tally.wins < most_wins);
  }
}

TEST_CASE("EM-43 greedy beats history in 30% to 50%, and its empire rises and then falls") {
  const Tally tally = campaigns(*make_player("greedy").value());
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
