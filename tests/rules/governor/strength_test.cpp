// How often the computer wins the shipped campaign. The seeds are not those it was tuned on.
#include <array>

#include <doctest/doctest.h>

#include "core/players/player.hpp"
#include "core/rules/governor/action.hpp"
#include "core/rules/governor/game.hpp"
#include "core/simulation/simulation.hpp"
#include "tests/record/games.hpp"
#include "tests/suite/walk.hpp"

namespace acies::governor {
namespace {

std::uint64_t wins(const Player& player, int games) {
  const Session start = tests::opened("agricola");
  const std::array players{&player};
  Totals totals;
  for (int game = 0; game < games; ++game) {
    totals += simulate(start, players, 100'000 + static_cast<std::uint64_t>(game));
  }
  CHECK(totals.unfinished == 0);
  return totals.wins[0];
}

/// Knows one action, and takes it where `greedy` thinks best. All other choices are `greedy`'s.
class OneTrack final : public Player {
 public:
  /// A stubborn one passes only when it must.
  OneTrack(Verb verb, bool stubborn) : verb_(verb), stubborn_(stubborn) {}

 private:
  [[nodiscard]] Action pick(const Game& game, Random& /*random*/) const override {
    const bool acting = GovernorGame::of(game).state().step() == Step::action;
    ActionList actions;
    game.legal(actions);
    ActionList open;
    for (const Action action : actions) {
      if (!acting || verb_of(action) == verb_) open.push_back(action);
    }
    if (acting && (open.empty() || !stubborn_)) open.push_back(make(Verb::pass));
    return std::ranges::max(open, {}, [&](Action action) { return game.score(action); });
  }

  Verb verb_;
  bool stubborn_;
};

TEST_SUITE_BEGIN("players");

TEST_CASE("GV-45 random wins under 5% of campaigns, and greedy from 25% to 50%") {
  CHECK(wins(*make_player("random").value(), 200) < 10);
  const std::uint64_t sensible = wins(*make_player("greedy").value(), 200);
  CHECK(sensible >= 50);
  CHECK(sensible <= 100);
}

TEST_CASE("no single repeated action wins a campaign") {
  for (const Verb verb : {Verb::march, Verb::suppress, Verb::garrison, Verb::peace, Verb::battle,
                          Verb::negotiate, Verb::attach, Verb::reorganise, Verb::pass}) {
    for (const bool stubborn : {false, true}) {
      CAPTURE(static_cast<int>(verb));
      CAPTURE(stubborn);
      CHECK(wins(OneTrack(verb, stubborn), tests::scaled(20)) == 0);
    }
  }
}

TEST_CASE("greedy brings up the last legion before it fights Calgacus") {
  Session session = tests::opened(R"(format = 1
extends = "agricola"
[position]
turn = 8
points = 75
actions = 5
legions.II.at = "Damnonii"
legions.IX.at = "Votadini"
legions.XX.at = "Damnonii"
tribes = ["cal1", "cal2"]
leaders.calgacus = "Caledonii"
others = "unfriendly"
)");
  tests::play_until(session,
                    [](const Game& game) { return game.view(Side::first).line.has_value(); });
  const State& state = GovernorGame::of(session.game()).state();
  CHECK(state.battle.terms.mons_graupius());
  CHECK(state.party.size() == 3);
}

TEST_SUITE_END();

}  // namespace
}  // namespace acies::governor
