// How often the computer wins the shipped campaign. The seeds are not those it was tuned on.
#include <algorithm>
#include <array>
#include <cstdlib>

#include <doctest/doctest.h>

#include "core/players/player.hpp"
#include "core/rules/governor/action.hpp"
#include "core/rules/governor/game.hpp"
#include "core/rules/governor/peril.hpp"
#include "core/rules/line/line.hpp"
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
  void pick(const Game& game, Random& /*random*/, Thinking& /*thinking*/,
            Course& course) const override {
    const bool acting = GovernorGame::of(game).state().step() == Step::action;
    ActionList actions;
    game.legal(actions);
    ActionList open;
    for (const Action action : actions) {
      if (!acting || verb_of(action) == verb_) open.push_back(action);
    }
    if (acting && (open.empty() || !stubborn_)) open.push_back(make(Verb::pass));
    course.push_back(std::ranges::max(open, {}, [&](Action action) { return game.score(action); }));
  }

  Verb verb_;
  bool stubborn_;
};

/// Any tribe against one to three legions of any make-up. One in five is Mons Graupius.
line::Terms any_battle(Random& random) {
  const auto below = [&](std::uint32_t limit) {
    return static_cast<std::uint8_t>(random.below(limit));
  };
  line::Terms terms;
  terms.tribe = static_cast<line::Tribe>(below(16));
  terms.resistance = static_cast<std::uint8_t>(3 + below(5));
  terms.leader = static_cast<line::Leader>(std::max(0, below(4) - 1));
  terms.bonus = 1;
  terms.agricola = below(4) > 0;
  terms.calgacus = below(5) == 0;
  if (terms.calgacus) terms.leader = line::Leader::in_box;
  const int last = terms.calgacus ? std::min(2, 1 + below(4)) : below(3);
  const int picked = below(4);
  constexpr std::array<line::Values, 4> auxiliaries{{{1, 3}, {2, 3}, {2, 4}, {3, 4}}};
  for (const Legion legion : Legions::span(Legion::second, static_cast<Legion>(last))) {
    for (int left = 2 + below(3); left > 0; --left) {
      terms.add(line::cohort(legion, below(5) < picked ? 3 : 1 + below(2)));
    }
    for (int left = below(4); left > 0; --left) terms.add({legion, 0, auxiliaries[below(4)]});
  }
  return terms;
}

line::Battle fought(const line::Terms& terms, Random& random) {
  line::Battle battle = line::begin(terms, nullptr);
  while (!battle.over()) {
    ActionList actions;
    line::legal(battle, actions);
    if (actions.empty()) {
      const auto outcomes = line::chance(battle).outcomes;
      const auto at = random.below(static_cast<std::uint32_t>(outcomes.size()));
      line::resolve(battle, outcomes[at].value, nullptr);
    } else {
      const auto score = [&](Action action) { return line::score(battle, action); };
      line::apply(battle, std::ranges::max(actions, {}, score), nullptr);
    }
  }
  return battle;
}

/// By a disaster, or by a lost eagle.
bool ends_the_campaign(const line::Battle& battle) {
  Legions legions;
  int cohorts = 0;
  for (std::size_t at = 0; at < battle.terms.unit_count; ++at) {
    legions.add(battle.terms.units[at].legion);
    if (battle.terms.units[at].rank > 0 && !battle.dead[at]) ++cohorts;
  }
  return battle.step == line::Step::disaster || cohorts < legions.size();
}

TEST_SUITE_BEGIN("players");

TEST_CASE("The guess at a battle's cost is near the average, and its warnings fit the risk") {
  struct Band {
    int battles = 0;
    int excess = 0;  ///< Of the dead over the guess, in hundredths.
    int ended = 0;
  };
  std::array<Band, 3> bands;  // No warning, "could well" and "likely".
  Random random(100'000);
  for (int left = std::max(600, tests::scaled(600)); left > 0; --left) {
    const line::Terms terms = any_battle(random);
    const Peril peril = peril_of(terms);
    const line::Battle battle = fought(terms, random);
    Band& band = bands[peril.defeat < 10 ? 0 : peril.defeat < 60 ? 1 : 2];
    ++band.battles;
    band.excess += (100 * battle.losses()) - peril.dead;
    band.ended += ends_the_campaign(battle) ? 100 : 0;
  }
  for (const Band& band : bands) {
    REQUIRE(band.battles > 30);
    CHECK(std::abs(band.excess / band.battles) < (&band == &bands[2] ? 200 : 100));
  }
  CHECK(bands[0].ended / bands[0].battles < 10);
  CHECK(bands[1].ended / bands[1].battles >= 10);
  CHECK(bands[1].ended / bands[1].battles < 60);
  CHECK(bands[2].ended / bands[2].battles >= 60);
}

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
