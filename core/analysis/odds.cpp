#include "core/analysis/odds.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>
#include <memory>
#include <unordered_map>
#include <utility>

#include <fmt/format.h>

#include "core/game/telling.hpp"
#include "core/game/text.hpp"

namespace acies {
namespace {

/// Re-rolls can go on for ever, so the walk does not look into states rarer than this.
constexpr double least_to_explore = 1e-9;
/// Thousands of such states can add up. While they hold more than this, the walk looks deeper.
constexpr double most_dropped = 5e-7;
/// Below this, probability is not even worth passing on through states that are already known.
constexpr double least_to_pass_on = 1e-15;

/// Elephants in a crowd can harm their neighbours in more ways than a phone has time or room for.
constexpr std::size_t most_states = 30'000;

enum class Bystanders : std::uint8_t { rolled_for, spared };

struct Ends {
  std::map<Upshot, double> reached;
  double dropped = 0;
};

/// Pours probability from an action down through its chance steps. Equal states are merged, so a
/// handful of dice costs its counts of symbols and not their orders. The rules are asked about each
/// state once, however many runs of re-rolls lead to it.
class Walk {
 public:
  Walk(const Game& before, Action action, const Stance& stance, Bystanders bystanders)
      : before_(before),
        action_(action),
        stance_(stance),
        bystanders_(bystanders),
        game_(before.clone()) {}

  /// Nothing if the bystanders make the walk too large.
  std::optional<Ends> ends() && {
    game_->apply(action_, nullptr);
    pour(arrive(), 1);
    drain();
    while (!too_large() && held_ > most_dropped && threshold_ > least_to_pass_on) {
      threshold_ /= 4;
      for (Node* node : std::exchange(set_aside_, {})) pour(*node, 0);
      drain();
    }
    if (too_large()) return std::nullopt;
    Ends ends;
    for (const auto& [upshot, node] : ends_) ends.reached[upshot] = node.held;
    ends.dropped = std::max(0.0, held_);
    return ends;
  }

 private:
  struct Node;
  using Share = std::pair<Node*, double>;

  struct Node {
    bool end = false;
    bool queued = false;
    double held = 0;
    std::uint64_t roll = 0;  ///< The hash of the state in which its roll began.
    std::unique_ptr<Game> unexplored{};
    std::vector<Share> shares{};
  };

  [[nodiscard]] bool too_large() const { return bystander_at_risk_ && steps_.size() > most_states; }

  /// Takes the scratch game's step in hand if the walk assumes its result.
  bool assume() {
    if (is_player(game_->to_act())) {
      game_->apply(game_->assumed(stance_), nullptr);
      return true;
    }
    const auto outcome = game_->sparing(before_, action_);
    if (!outcome) return false;
    bystander_at_risk_ = bystanders_ == Bystanders::rolled_for;
    if (!bystander_at_risk_) game_->resolve(*outcome, nullptr);
    return !bystander_at_risk_;
  }

  /// The node of the scratch game, once all that is assumed has happened in it.
  Node& arrive() {
    while (game_->settling() && game_->to_act() != Side::nobody && assume()) {
    }
    if (!game_->settling() || game_->to_act() != Side::chance) {
      return ends_.try_emplace(game_->upshot(before_, action_), Node{.end = true}).first->second;
    }
    const std::uint64_t hash = game_->hash();
    return step(hash, hash);
  }

  /// The node of the scratch game, which stands at a chance step.
  Node& step(std::uint64_t key, std::uint64_t roll) {
    const auto [found, fresh] = steps_.try_emplace(key);
    if (fresh) found->second = {.roll = roll, .unexplored = game_->clone()};
    return found->second;
  }

  /// Most faces leave a roll in a state that is known, so they are merged before anything follows.
  Node& after(const Node& node, const Game& state, const Outcome& outcome) {
    game_->assign(state);
    const std::uint64_t key = mix(node.roll, game_->tally(outcome.value));
    Node*& next = tallies_[key];
    if (next == nullptr) next = game_->follow_up() ? &arrive() : &step(key, node.roll);
    return *next;
  }

  void explore(Node& node) {
    const std::unique_ptr<Game> state = std::move(node.unexplored);
    const Chance chance = state->chance();
    double total = 0;
    for (const Outcome& outcome : chance.outcomes) total += outcome.weight;
    node.shares.reserve(chance.outcomes.size());
    for (const Outcome& outcome : chance.outcomes) {
      Node* const next = &after(node, *state, outcome);
      const auto same = std::ranges::find(node.shares, next, &Share::first);
      Share& share = same == node.shares.end() ? node.shares.emplace_back(next, 0) : *same;
      share.second += outcome.weight / total;
    }
  }

  void pour(Node& node, double probability) {
    node.held += probability;
    if (!node.end) held_ += probability;
    if (!node.end && !std::exchange(node.queued, true)) queue_.push_back(&node);
  }

  void drain() {
    for (; !queue_.empty() && !too_large(); queue_.pop_front()) pass_on(*queue_.front());
  }

  void pass_on(Node& node) {
    node.queued = false;
    if (node.held < (node.unexplored ? threshold_ : least_to_pass_on)) {
      if (node.unexplored) set_aside_.push_back(&node);
      return;
    }
    if (node.unexplored) explore(node);
    const double probability = std::exchange(node.held, 0);
    held_ -= probability;
    for (const auto& [next, share] : node.shares) pour(*next, probability * share);
  }

  const Game& before_;
  Action action_;
  const Stance& stance_;
  Bystanders bystanders_;
  std::unique_ptr<Game> game_;
  std::unordered_map<std::uint64_t, Node> steps_;
  std::unordered_map<std::uint64_t, Node*> tallies_;
  std::map<Upshot, Node> ends_;
  bool bystander_at_risk_ = false;
  double held_ = 0;          ///< By all the steps together.
  std::deque<Node*> queue_;  ///< Fixes the order of the sums, which the hash table must not.
  std::vector<Node*> set_aside_;
  double threshold_ = least_to_explore;
};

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
      if (fate.disordered) risk.disordered += probability;
      if (losses > 0) {
        risk.losses.resize(std::max(risk.losses.size(), losses + 1));
        risk.losses[losses] += probability;
      }
      break;
    case Fate::Harm::destroyed:
      risk.destroyed += probability;
      break;
  }
  if (fate.driven_back && fate.harm != Fate::Harm::destroyed) risk.retreats += probability;
  if (fate.leader_lost) risk.leader_lost += probability;
  risk.mean_losses += probability * fate.losses;
}

std::string describe(const Fate& fate, std::string_view unit) {
  std::string text = "unharmed";
  if (fate.harm == Fate::Harm::destroyed) text = "destroyed";
  if (fate.harm == Fate::Harm::driven_back) text = "driven back";
  if (fate.departed) text = "gone from the field, unbeaten";
  if (fate.disordered) {
    text = "disordered";
  } else if (fate.harm == Fate::Harm::hurt) {
    text = fmt::format("{} lost{}", counted(fate.losses, unit),
                       fate.driven_back ? ", driven back" : "");
  }
  return fate.leader_lost ? text + ", leader lost" : text;
}

std::string describe(const Forecast& forecast, const Upshot& upshot, bool own_at_risk) {
  std::string text;
  const std::string fate(forecast.fates[static_cast<std::size_t>(upshot.target.harm)]);
  if (!forecast.target.empty()) {
    text = forecast.target + ": " + (fate.empty() ? describe(upshot.target, forecast.unit) : fate);
  }
  if (own_at_risk || text.empty()) {
    text += fmt::format("{}{}: {}", text.empty() ? "" : "; ", forecast.own,
                        describe(upshot.own, forecast.unit));
  }
  return capital(std::move(text));
}

StanceOdds sum_up(const Forecast& forecast, const Stance& stance, const Ends& ends) {
  StanceOdds odds{.stance = stance, .dropped = ends.dropped};
  const bool own_at_risk =
      std::ranges::any_of(ends.reached, [](const auto& end) { return end.first.own != Fate{}; });
  for (const auto& [upshot, probability] : ends.reached) {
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
  for (Stance& stance : odds.forecast.stances) {
    auto ends = Walk(game, action, stance, Bystanders::rolled_for).ends();
    if (!ends) {
      stance.assumption += " It also assumes that no bystander is hit.";
      ends = Walk(game, action, stance, Bystanders::spared).ends();
    }
    odds.stances.push_back(sum_up(odds.forecast, stance, *ends));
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
