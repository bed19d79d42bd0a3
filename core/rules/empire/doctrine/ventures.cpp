// Which provinces to take and where to build: each is weighed against the defence that it costs.
#include <algorithm>
#include <span>
#include <utility>

#include "core/rules/empire/doctrine/council.hpp"
#include "core/rules/empire/doctrine/defence.hpp"
#include "core/rules/empire/doctrine/spoils.hpp"

namespace acies::empire {
namespace {

/// The legions and talents in hand at which `Weight::wealth` counts for nothing; and
/// `build_wealth`.
constexpr int usual_strength = 6;
constexpr int builders_strength = 10;
/// The hundredths of a legion that one must be expected to save.
constexpr int worth_a_donative = 130 * donative_price;
constexpr Work work_of_guesses = 20;
constexpr Work work_of_a_tree = 20;

/// A guess at what a talent or a legion is worth in defence.
class Prices {
 public:
  explicit Prices(const Council& council)
      : scarcity_(council.stakes.staged(Weight::scarcity_last, Weight::scarcity)),
        base_(
            council.stakes.staged(
                {Weight::price_last, Weight::price_soon, Weight::price_mid, Weight::price_far}) -
            (council.stakes.lasting(Weight::wealth) * (council.strength() - usual_strength) / 10)) {
  }

  /// `legions` must be positive.
  [[nodiscard]] int of(int exposure, int legions) const {
    return std::max(1, base_ + (scarcity_ * exposure / (100 * legions)));
  }

 private:
  int scarcity_;
  int base_;
};

std::span<Venture> editable(Ventures& ventures) {
  return ventures.empty() ? std::span<Venture>() : std::span(&ventures[0], ventures.size());
}

/// The least threatened of some provinces, of which there must be one.
Province quietest(const Council& council, Provinces provinces) {
  Province found = provinces.front();
  for (const Province at : provinces) {
    if (council.inroads.risk(at) < council.inroads.risk(found)) found = at;
  }
  return found;
}

/// Whether a donative would pay for itself over the conquests that are worth making.
bool donative_pays(const Council& council, const Spoils& spoils, int price) {
  const State& state = council.state;
  if (!council.setup.options.donatives || state.now.donative || council.purse <= donative_price) {
    return false;
  }
  int saved = 0;
  int tolls = 1;
  for (const Province at : known_world - state.friendly) {
    if (spoils.profit(at, price) <= 0) continue;
    tolls += toll_of(state, at, false);
    saved += toll_of(state, at, false) - toll_of(state, at, true);
  }
  // No more than half of all strength is likely to go on attacks.
  return saved * std::min(tolls, 50 * council.strength()) / tolls >= worth_a_donative;
}

void list_conquests(const Council& council, const Spoils& spoils, const Prices& prices, int price,
                    Ventures& ventures) {
  const State& state = council.state;
  Provinces weighed;
  for (const Region& region : council.realm) {
    const Provinces manned = region.provinces & state.manned();
    const int legions = legions_in(state.legions, manned);
    if (legions == 0) continue;
    // Legions that are cut off in a quiet region have nothing better to do.
    const int local = std::min(price, prices.of(council.exposure(region.provinces), legions));
    const Province from = quietest(council, manned);
    for (const Province at : region.targets - weighed) {
      ventures.push_back({make(Verb::attack, at, from, 1), at, spoils.profit(at, local)});
    }
    weighed |= region.targets;
  }
  if (council.purse == 0) return;
  for (const Province at : state.targets_of(state.friendly) - weighed) {
    const Province base = quietest(council, rings[at][1] & state.friendly);
    ventures.push_back({make(Verb::raise, base), at, spoils.profit(at, price)});
  }
}

int gain_by_city(const Council& council, Province at) {
  return council.stakes.new_city(at) + (council.stakes.lasting(Weight::build_wealth) *
                                        (council.strength() - builders_strength) / 10);
}

void list_cities(const Council& council, int price, Ventures& ventures) {
  if (council.setup.scoring != Scoring::cities) return;
  for (const Province at : council.state.friendly - council.state.cities) {
    const int talents = city_price(at);
    if (talents == 0 || talents > council.purse) continue;
    const int doubt = council.weights[Weight::build_risk] * council.inroads.risk(at) / sure;
    const int profit =
        gain_by_city(council, at) - (council.stakes.new_city(at) * doubt / 100) - (talents * price);
    ventures.push_back({make(Verb::build, at), at, profit});
  }
}

/// Weighs the most promising again, with the defence planned in full. No other will then pay.
Work study(const Council& council, const Spoils& spoils, Ventures& ventures) {
  const State& state = council.state;
  const Stakes& stakes = council.stakes;
  const Weights weights = council.weights;
  if (ventures.empty()) return 0;
  std::ranges::sort(editable(ventures), {},
                    [](const Venture& each) { return std::pair(-each.profit, each.at); });
  const Defence present(council.setup, state, weights, council.purse);
  Work work = work_of_a_tree + present.work();
  const int keep = stakes.lasting(Weight::keep);
  const auto price_of_need = [&](int need) { return keep + (need * weights[Weight::need] / 100); };
  // In the last turn there is nothing that the planned defence overlooks.
  const int trust = state.turn == council.setup.last_turn ? 100 : weights[Weight::trust];
  int studies = weights[Weight::studies];
  for (Venture& venture : editable(ventures)) {
    const Province at = venture.at;
    int profit = 0;
    if (verb_of(venture.order) == Verb::build) {
      const int gain = gain_by_city(council, at) + stakes.lasting(Weight::build_studied);
      profit = gain - (gain * present.fall(at) / sure) -
               (city_price(at) * price_of_need(present.need(state.friendly)));
    } else {
      const bool marches = verb_of(venture.order) == Verb::attack;
      const Provinces home =
          marches ? council.realm.region_of(source_of(venture.order)).provinces : state.friendly;
      int need = present.need(home);
      if (!state.held.has(at)) {
        // No wave's way would change.
        profit = -stakes.worth(at) * present.fall(at) / sure;
      } else if (studies-- > 0) {
        const Defence after = present.with(at, stakes);
        work += work_of_a_tree + after.work();
        need = after.need(home | Provinces{at});
        profit = present.harm() - after.harm() + stakes.lasting(Weight::rout_studied);
      } else {
        venture.profit = std::min(venture.profit, 0);
        continue;
      }
      profit += spoils.profit(at, price_of_need(need)) - spoils.guess(at);
    }
    venture.profit += (profit - venture.profit) * trust / 100;
  }
  return work;
}

}  // namespace

Work list_ventures(const Council& council, Ventures& ventures) {
  const State& state = council.state;
  if (council.strength() == 0) return 0;
  const Prices prices(council);
  const int price = prices.of(council.exposure(state.friendly), council.strength());
  const Spoils spoils(council);
  list_conquests(council, spoils, prices, price, ventures);
  list_cities(council, price, ventures);
  // Once legions have begun to take their posts, near misses have most likely been weighed already.
  const bool posting = state.now.posted != ByProvince<std::uint8_t>{};
  const int curiosity = council.weights[Weight::curiosity];
  const int least = -(posting ? std::min(curiosity, 0) : curiosity);
  ventures.keep_if([&](const Venture& each) { return each.profit > least; });
  Work work = work_of_guesses;
  if (council.weights[Weight::studies] > 0) work += study(council, spoils, ventures);

  int best_attack = 0;
  bool worthwhile = false;
  for (Venture& venture : editable(ventures)) {
    if (venture.profit <= 0) continue;
    worthwhile = true;
    if (verb_of(venture.order) == Verb::build) {
      venture.profit = std::max(1, venture.profit - council.weights[Weight::patience]);
    } else {
      best_attack = std::max(best_attack, venture.profit);
    }
  }
  if (!worthwhile) ventures.clear();
  if (best_attack > 0 && donative_pays(council, spoils, price)) {
    ventures.push_back({make(Verb::donative), Province::none, best_attack + 1});
  }
  return work;
}

}  // namespace acies::empire
