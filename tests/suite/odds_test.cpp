// The exact odds of real attacks, against what the seeded dice do with them and against a count of
// every way that the dice can fall.
#include "core/analysis/odds.hpp"

#include <cmath>

#include <doctest/doctest.h>

#include "tests/suite/enumeration.hpp"
#include "tests/suite/walk.hpp"

namespace acies::tests {
namespace {

constexpr int trials = 1000;

std::vector<Upshot> fight_it_out(const Game& before, Action action, const Stance& stance) {
  std::vector<Upshot> upshots;
  const auto game = before.clone();
  for (std::uint64_t trial = 0; trial < trials; ++trial) {
    ChanceSource source(mix(before.hash(), trial));
    game->assign(before);
    game->apply(action, nullptr);
    while (game->settling()) {
      if (game->to_act() == Side::chance) {
        game->resolve(source.draw(game->turn(), game->chance()).value, nullptr);
      } else {
        const Action answer = game->assumed(stance);
        if (game->refusal(answer)) FAIL("a forecast assumes an illegal answer");
        game->apply(answer, nullptr);
      }
    }
    upshots.push_back(game->upshot(before, action));
  }
  return upshots;
}

void require_frequencies(const Risk& risk, const std::vector<Upshot>& upshots, Fate Upshot::* who) {
  const auto require_near = [&](double probability, auto happened) {
    const auto count = static_cast<double>(std::ranges::count_if(upshots, happened, who));
    const double deviation = std::sqrt(trials * probability * std::abs(1 - probability));
    // Five deviations, and room for a rare thing to happen a few times. The impossible never may.
    REQUIRE(std::abs(count - (trials * probability)) <= (probability > 0 ? 5 * deviation + 3 : 0));
  };
  const auto harm = [](Fate::Harm kind) { return [=](Fate fate) { return fate.harm == kind; }; };
  require_near(risk.destroyed, harm(Fate::Harm::destroyed));
  require_near(risk.hurt, harm(Fate::Harm::hurt));
  require_near(risk.driven_back, harm(Fate::Harm::driven_back));
  require_near(risk.unharmed, harm(Fate::Harm::none));
  require_near(risk.leader_lost, [](Fate fate) { return fate.leader_lost; });
}

}  // namespace

TEST_SUITE_BEGIN("suite");

TEST_CASE("exact odds add up to one, and agree with the dice") {
  int forecasts = 0;
  walk({.games = 4, .every = 8}, [&](Session& session) {
    const Game& game = session.game();
    for (const Action action : legal_actions(game)) {
      const auto odds = exact_odds(game, action);
      if (!odds) continue;
      ++forecasts;
      for (const StanceOdds& stance : odds->stances) {
        INFO(game.write(action), ", ", stance.stance.label);
        double total = 0;
        for (const Prospect& prospect : stance.outcomes) total += prospect.probability;
        REQUIRE(std::abs(total + stance.dropped - 1) < 1e-9);
        REQUIRE(stance.dropped < 1e-6);
        const auto upshots = fight_it_out(game, action, stance.stance);
        require_frequencies(stance.target, upshots, &Upshot::target);
        require_frequencies(stance.own, upshots, &Upshot::own);
      }
      return;
    }
  });
  CHECK(forecasts >= 20);
}

TEST_CASE("exact odds are those of rolling every face of every die") {
  int finished = 0;
  walk({.games = 2, .every = 8}, [&](Session& session) {
    const Game& game = session.game();
    for (const Action action : legal_actions(game)) {
      const auto odds = exact_odds(game, action);
      if (!odds) continue;
      for (const StanceOdds& stance : odds->stances) {
        if (stance.stance.assumption.contains("bystander")) continue;
        INFO(game.write(action), ", ", stance.stance.label);
        const auto assumed = [&](const Game& now) { return now.assumed(stance.stance); };
        const Enumeration all = enumerate(game, action, assumed, 30'000);
        require_odds(stance, all);
        finished += all.unfinished < 1e-8 ? 1 : 0;
      }
    }
  });
  CHECK(finished >= 20);
}

TEST_SUITE_END();

}  // namespace acies::tests
