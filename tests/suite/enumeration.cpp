#include "tests/suite/enumeration.hpp"

#include <memory>
#include <utility>

#include <doctest/doctest.h>

namespace acies::tests {
namespace {

void require_sums(const Risk& risk, const Enumeration& all, Fate Upshot::* who, double dropped) {
  const auto require_sum = [&](double probability, const std::function<bool(Fate)>& happened) {
    double sum = 0;
    for (const auto& [upshot, share] : all.ends) sum += happened(upshot.*who) ? share : 0;
    REQUIRE(sum <= probability + dropped + 1e-11);
    REQUIRE(probability <= sum + all.unfinished + 1e-11);
  };
  using enum Fate::Harm;
  require_sum(risk.destroyed, [](Fate fate) { return fate.harm == destroyed; });
  require_sum(risk.unharmed, [](Fate fate) { return fate.harm == none; });
  require_sum(risk.retreats, [](Fate fate) { return fate.driven_back && fate.harm != destroyed; });
  require_sum(risk.leader_lost, [](Fate fate) { return fate.leader_lost; });
  for (std::size_t losses = 1; losses < risk.losses.size(); ++losses) {
    require_sum(risk.losses[losses], [losses](Fate fate) {
      return fate.harm == hurt && std::cmp_equal(fate.losses, losses);
    });
  }
}

}  // namespace

Enumeration enumerate(const Game& before, Action action, const Chooser& choose, int most) {
  Enumeration found;
  std::map<std::uint64_t, std::pair<std::unique_ptr<Game>, double>> open;
  const auto game = before.clone();
  const auto arrive = [&](double probability) {
    while (game->settling() && is_player(game->to_act())) {
      game->apply(choose(*game), nullptr);
    }
    if (game->settling() && game->to_act() == Side::chance) {
      auto& [state, held] = open[game->hash()];
      if (!state) state = game->clone();
      held += probability;
    } else {
      found.ends[game->upshot(before, action)] += probability;
      found.unfinished -= probability;
    }
  };
  game->apply(action, nullptr);
  arrive(1);
  while (found.unfinished > 1e-9 && !open.empty() && std::cmp_less(open.size(), most)) {
    most -= static_cast<int>(open.size());
    for (const auto& [hash, step] : std::exchange(open, {})) {
      const Chance chance = step.first->chance();
      double total = 0;
      for (const Outcome& outcome : chance.outcomes) total += outcome.weight;
      for (const Outcome& outcome : chance.outcomes) {
        game->assign(*step.first);
        game->resolve(outcome.value, nullptr);
        arrive(step.second * outcome.weight / total);
      }
    }
  }
  return found;
}

void require_odds(const StanceOdds& odds, const Enumeration& all) {
  require_sums(odds.target, all, &Upshot::target, odds.dropped);
  require_sums(odds.own, all, &Upshot::own, odds.dropped);
}

}  // namespace acies::tests
