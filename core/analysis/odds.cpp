#include "core/analysis/odds.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <unordered_map>
#include <utility>

#include <fmt/format.h>

namespace acies {
namespace {

/// Re-rolls can go on for ever, so the walk stops at branches rarer than this.
constexpr double least_probability = 1e-9;

struct Branch {
  std::unique_ptr<Game> game;
  double probability = 0;
};

/// Every state that lies the same number of chance steps from the action. Equal states are merged,
/// so a handful of dice costs its counts of symbols and not their orders.
class Level {
 public:
  void add(const Game& game, double probability) {
    const auto [found, fresh] = index_.try_emplace(game.hash(), branches_.size());
    if (fresh) branches_.push_back({game.clone()});
    branches_[found->second].probability += probability;
  }

  /// In the order of their finding, so that sums come out the same on every platform.
  std::vector<Branch> take() {
    index_.clear();
    return std::exchange(branches_, {});
  }

 private:
  std::vector<Branch> branches_;
  std::unordered_map<std::uint64_t, std::size_t> index_;
};

std::map<Upshot, double> walk(const Game& before, Action action, const Stance& stance) {
  std::map<Upshot, double> ends;
  Level next;
  const std::unique_ptr<Game> game = before.clone();
  const auto follow = [&](double probability) {
    while (game->settling() && is_player(game->to_act())) {
      game->apply(game->assumed(stance), nullptr);
    }
    if (game->settling() && game->to_act() == Side::chance) {
      next.add(*game, probability);
    } else {
      ends[game->upshot(before, action)] += probability;
    }
  };

  game->apply(action, nullptr);
  follow(1);
  for (auto level = next.take(); !level.empty(); level = next.take()) {
    for (const Branch& branch : level) {
      if (branch.probability < least_probability) continue;
      const Chance chance = branch.game->chance();
      double total = 0;
      for (const Outcome& outcome : chance.outcomes) total += outcome.weight;
      for (const Outcome& outcome : chance.outcomes) {
        game->assign(*branch.game);
        game->resolve(outcome.value, nullptr);
        follow(branch.probability * outcome.weight / total);
      }
    }
  }
  return ends;
}

void add(Risk& risk, const Fate& fate, double probability) {
  const auto losses = static_cast<std::size_t>(fate.losses);
  switch (fate.harm) {
    case Fate::Harm::none:
      risk.unharmed += probability;
      break;
    case Fate::Harm::driven_back:
      risk.driven_back += probability;
      break;
    case Fate::Harm::hurt:
      risk.hurt += probability;
      risk.losses.resize(std::max(risk.losses.size(), losses + 1));
      risk.losses[losses] += probability;
      break;
    case Fate::Harm::destroyed:
      risk.destroyed += probability;
      break;
  }
  if (fate.driven_back && fate.harm != Fate::Harm::destroyed) risk.retreats += probability;
  if (fate.leader_lost) risk.leader_lost += probability;
  risk.mean_losses += probability * fate.losses;
}

std::string describe(const Fate& fate) {
  std::string text = "unharmed";
  if (fate.harm == Fate::Harm::destroyed) text = "destroyed";
  if (fate.harm == Fate::Harm::driven_back) text = "driven back";
  if (fate.harm == Fate::Harm::hurt) {
    text = fmt::format("{} block{} lost{}", fate.losses, fate.losses == 1 ? "" : "s",
                       fate.driven_back ? ", driven back" : "");
  }
  return fate.leader_lost ? text + ", leader lost" : text;
}

std::string describe(const Forecast& forecast, const Upshot& upshot, bool own_at_risk) {
  std::string text;
  if (!forecast.target.empty()) text = forecast.target + ": " + describe(upshot.target);
  if (own_at_risk || text.empty()) {
    text += fmt::format("{}{}: {}", text.empty() ? "" : "; ", forecast.own, describe(upshot.own));
  }
  if (text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

StanceOdds sum_up(const Forecast& forecast, const Stance& stance,
                  const std::map<Upshot, double>& ends) {
  StanceOdds odds{.stance = stance};
  const bool own_at_risk =
      std::ranges::any_of(ends, [](const auto& end) { return end.first.own != Fate{}; });
  for (const auto& [upshot, probability] : ends) {
    add(odds.target, upshot.target, probability);
    add(odds.own, upshot.own, probability);
    // Ends that read the same, such as destroyed with and without a retreat, are one outcome.
    std::string text = describe(forecast, upshot, own_at_risk);
    const auto same = std::ranges::find(odds.outcomes, text, &Prospect::text);
    if (same == odds.outcomes.end()) {
      odds.outcomes.push_back({upshot, probability, std::move(text)});
    } else {
      same->probability += probability;
    }
  }
  std::ranges::stable_sort(odds.outcomes, std::greater{}, &Prospect::probability);
  return odds;
}

}  // namespace

std::optional<Odds> exact_odds(const Game& game, Action action) {
  auto forecast = game.forecast(action);
  if (!forecast) return std::nullopt;
  Odds odds{.forecast = std::move(*forecast)};
  for (const Stance& stance : odds.forecast.stances) {
    odds.stances.push_back(sum_up(odds.forecast, stance, walk(game, action, stance)));
  }
  return odds;
}

std::string percent(double probability) {
  // Dropped branches leave a certainty just short of 1.
  constexpr double certain = 1 - 1e-6;
  const long rounded = std::lround(probability * 100);
  if (rounded == 0 && probability > 0) return "<1%";
  if (rounded == 100 && probability < certain) return ">99%";
  return fmt::format("{}%", rounded);
}

}  // namespace acies
