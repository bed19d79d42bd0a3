#include "core/analysis/odds.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <map>
#include <memory>
#include <numeric>
#include <unordered_map>
#include <utility>

#include <fmt/format.h>

#include "core/analysis/rolls.hpp"
#include "core/game/forgetful.hpp"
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
constexpr std::size_t most_states = 10'000;

enum class Bystanders : std::uint8_t { rolled_for, spared };

struct Ends {
  std::map<Upshot, double> reached;
  double dropped = 0;
};

/// Pours probability from an action down through its rolls. Equal states are merged, and the rules
/// are asked about each once, however many runs of re-rolls lead to it.
class Walk {
 public:
  Walk(const Game& before, Action action, const Stance& stance, Bystanders bystanders)
      : before_(before),
        action_(action),
        stance_(stance),
        bystanders_(bystanders),
        game_(before.clone()),
        forgetful_(dynamic_cast<Forgetful*>(game_.get())) {}

  /// Nothing if the bystanders make the walk too large.
  std::optional<Ends> ends() && {
    game_->apply(action_, nullptr);
    pour(arrive(), {1}, 1);
    drain();
    while (!too_large() && held_ > most_dropped && threshold_ > least_to_pass_on) {
      threshold_ /= 4;
      for (Node* node : std::exchange(set_aside_, {})) pour({node}, {}, 0);
      drain();
    }
    if (too_large()) return std::nullopt;
    Ends ends;
    for (const auto& [reached, node] : ends_) {
      Upshot upshot = reached;
      for (const double probability : node.held) {
        if (probability > 0) ends.reached[upshot] += probability;
        ++upshot.target.losses;
        upshot.target.harm = Fate::Harm::hurt;
      }
    }
    ends.dropped = std::max(0.0, held_);
    return ends;
  }

 private:
  /// Probabilities, by the target's losses that the game has forgotten on the way.
  using Held = std::array<double, Forgetful::loss_limit>;

  using Digest = Forgetful::Digest;

  struct Node;
  struct Link {
    Node* node = nullptr;
    std::size_t forgotten = 0;
  };
  using Share = std::pair<Link, double>;

  struct Node {
    bool end = false;
    bool queued = false;
    Held held{};
    Digest digest{};
    std::unique_ptr<Game> unexplored{};
    std::vector<Share> shares{};
  };

  static double sum(const Held& held) { return std::accumulate(held.begin(), held.end(), 0.0); }

  [[nodiscard]] bool too_large() const { return bystander_at_risk_ && steps_.size() > most_states; }

  /// Takes the scratch game's roll in hand if the walk assumes its result.
  bool spare() {
    const auto outcome = game_->sparing(before_, action_);
    if (!outcome) return false;
    bystander_at_risk_ = bystanders_ == Bystanders::rolled_for;
    if (!bystander_at_risk_) game_->resolve(*outcome, nullptr);
    return !bystander_at_risk_;
  }

  /// The node of the scratch game, once all that is assumed has happened in it.
  // NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than the choices between two rolls.
  Link arrive() {
    std::size_t forgotten = 0;
    do {
      if (forgetful_ != nullptr) forgotten += forgetful_->forget(before_, action_);
      if (!game_->settling() || game_->to_act() == Side::nobody) {
        const auto end = ends_.try_emplace(game_->upshot(before_, action_), Node{.end = true});
        return {&end.first->second, forgotten};
      }
    } while (!is_player(game_->to_act()) && spare());
    const std::uint64_t hash = forgetful_ != nullptr ? 0 : game_->hash();
    const Digest digest = forgetful_ != nullptr ? forgetful_->digest() : Digest{hash, hash};
    if (is_player(game_->to_act())) {
      // Many rolls lead to the same choice, and weighing a retreat or a flight is dear.
      Link& next = chosen_[mix(digest.rest, digest.roll)];
      if (next.node == nullptr) {
        game_->apply(game_->assumed(stance_), nullptr);
        next = arrive();
      }
      return {next.node, forgotten + next.forgotten};
    }
    const auto [found, fresh] = steps_.try_emplace(mix(digest.rest, digest.roll));
    if (fresh) found->second = {.digest = digest, .unexplored = game_->clone()};
    return {&found->second, forgotten};
  }

  /// Rolls of more and fewer dice end in the same states, which are merged before anything follows.
  Link after(const Node& node, const Rolls::Result& result) {
    Link& next = rolled_[mix(node.digest.rest, result.digest)];
    if (next.node == nullptr) {
      game_->assign(*node.unexplored);
      for (const auto* die = &result; die != nullptr; die = die->then) game_->tally(die->value);
      game_->follow_up();
      next = arrive();
    }
    return next;
  }

  void explore(Node& node) {
    const auto& results = rolls_.results(*node.unexplored, node.digest.roll);
    node.shares.reserve(results.size());
    for (const Rolls::Result& result : results) {
      node.shares.emplace_back(after(node, result), result.probability);
    }
    node.unexplored.reset();
  }

  void pour(Link link, const Held& held, double share) {
    Node& node = *link.node;
    for (std::size_t losses = link.forgotten; losses < held.size(); ++losses) {
      node.held[losses] += held[losses - link.forgotten] * share;
    }
    if (!node.end) held_ += sum(held) * share;
    if (!node.end && !std::exchange(node.queued, true)) queue_.push_back(&node);
  }

  void drain() {
    for (; !queue_.empty() && !too_large(); queue_.pop_front()) pass_on(*queue_.front());
  }

  void pass_on(Node& node) {
    node.queued = false;
    if (sum(node.held) < (node.unexplored ? threshold_ : least_to_pass_on)) {
      if (node.unexplored) set_aside_.push_back(&node);
      return;
    }
    if (node.unexplored) explore(node);
    const Held held = std::exchange(node.held, {});
    held_ -= sum(held);
    for (const auto& [next, share] : node.shares) pour(next, held, share);
  }

  const Game& before_;
  Action action_;
  const Stance& stance_;
  Bystanders bystanders_;
  std::unique_ptr<Game> game_;
  Forgetful* forgetful_;  ///< The same game, or null.
  Rolls rolls_;
  std::unordered_map<std::uint64_t, Node> steps_;
  std::unordered_map<std::uint64_t, Link> rolled_;
  std::unordered_map<std::uint64_t, Link> chosen_;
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
