// Which provinces to take and where to build: each is weighed against the defence that it costs.
#include <algorithm>
#include <span>
#include <utility>

#include "core/rules/empire/dice.hpp"
#include "core/rules/empire/doctrine/council.hpp"
#include "core/rules/empire/doctrine/defence.hpp"

namespace acies::empire {
namespace {

constexpr int usual_strength = 6;
constexpr Work work_of_guesses = 20;
constexpr Work work_of_a_tree = 20;

/// The legions that taking a province costs on average, in hundredths.
int toll_of(const State& state, Province target, bool donative) {
  const auto losses = [&](int needs) {
    const int faces = std::min(needs + (donative ? 1 : 0), die_faces - 1);
    return 100 * (die_faces - faces) / faces;
  };
  const bool city = state.cities.has(target);
  if (!state.held.has(target)) return losses(city ? city_needs : empty_needs);
  // Whoever fails at the city is followed by legions that meet no army.
  return losses(army_needs) + (city ? losses(city_needs) : 0);
}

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

/// What is to be gained by taking each province, before its toll.
class Spoils {
 public:
  explicit Spoils(const Council& council) : council_(council) {
    const State& state = council.state;
    const Stakes& stakes = council.stakes;
    const Provinces hostile = known_world - state.friendly;
    for (const Province at : hostile - state.held) risks_[at] = council.inroads.risk(at);
    draw_invaders();

    const int exposed = stakes.staged(Weight::exposed_last, Weight::exposed);
    const int cleared = stakes.lasting(Weight::land) + stakes.lasting(Weight::rout);
    for (const Province at : hostile) {
      const int doubt = exposed * std::min(risks_[at], sure) / sure;
      guesses_[at] -= stakes.worth(at) * doubt / 100;
      gains_[at] += stakes.worth(at) + (state.held.has(at) ? cleared : 0);
    }
    const int join = stakes.staged(Weight::join_last, Weight::join);
    Provinces bordering;
    for (const Region& region : council.realm) {
      for (const Province at : region.targets) {
        if (bordering.has(at)) guesses_[at] += join;
      }
      bordering |= region.targets;
    }
    beyond_ = hostile - bordering;
  }

  /// With a share of the best run of conquests that it opens up, at `price` for each legion lost.
  [[nodiscard]] int profit(Province at, int price, int depth = 2) const {
    const State& state = council_.state;
    const int own =
        gains_[at] + guesses_[at] - (price * toll_of(state, at, state.now.donative) / 100);
    return depth == 0 ? own : own + onward(at, beyond_, price, depth);
  }

  /// The part of that which is a guess at how this turn's defence would change.
  [[nodiscard]] int guess(Province at) const { return guesses_[at]; }

 private:
  [[nodiscard]] int onward(Province from, Provinces unseen, int price, int depth) const {
    const Provinces next = rings[from][1] & unseen;
    int best = 0;
    for (const Province at : next) {
      const int further = depth > 1 ? onward(at, unseen - next, price, depth - 1) : 0;
      best = std::max(best, profit(at, price, 0) + further);
    }
    return best * onward_ / 100;
  }

  /// To clear a province that is as near to a homeland as any open one is to draw its waves there.
  void draw_invaders() {
    const ByProvince<int> later = later_armies(council_.setup, council_.state.turn);
    for (const Wave& wave : council_.inroads.waves()) draw(wave, later[wave.from]);
  }

  void draw(const Wave& wave, int later) {
    const State& state = council_.state;
    const Stakes& stakes = council_.stakes;
    const Front front(wave.from, known_world - state.held);
    const int ways = front.provinces.size();
    if (ways == 0) return;
    const int sea = front.sea_share();
    int stake = 0;
    for (const Province at : front.provinces) stake += stakes.fall(at, wave.civilised);
    stake /= ways;
    const auto now = [&](Weight last, Weight usual) {
      return wave.armies() * stakes.staged(last, usual) / 100;
    };
    const auto then = [&](Weight weight) { return later * council_.weights[weight] / 100; };
    const int lure = now(Weight::lure_last, Weight::lure);
    const int beach = now(Weight::beach_last, Weight::beach);
    const int funnel = now(Weight::funnel_last, Weight::funnel) * (ways - 1) / ways;
    const int fork = wave.armies() * stakes.staged(Weight::fork_last, Weight::fork) / 100;
    const int shield = wave.armies() * stakes.staged(Weight::shield_last, Weight::shield) / 100;
    for (std::size_t distance = 1; distance <= front.distance; ++distance) {
      const bool nearer = distance < front.distance;
      for (const Province at : rings[wave.from][distance] & state.held) {
        const int seaward = (50 * landings(wave.from, at, distance)) - sea;
        const int gain = lure + (nearer ? funnel : -fork) + (beach * seaward / 100) +
                         (shield * (stake - stakes.worth(at)) / 100);
        const int lasting = (then(Weight::beach_later) * seaward / 100) +
                            (nearer ? then(Weight::funnel_later) * (ways - 1) / ways : 0);
        guesses_[at] += nearer ? gain : gain / (ways + 1);
        gains_[at] += nearer ? lasting : lasting / (ways + 1);
        risks_[at] += nearer ? wave.chance : wave.chance / (ways + 1);
      }
    }
  }

  const Council& council_;
  int onward_ = council_.stakes.staged(Weight::onward_last, Weight::onward);
  ByProvince<int> gains_{};
  ByProvince<int> guesses_{};
  ByProvince<int> risks_{};
  Provinces beyond_;  ///< The hostile provinces that no Roman one touches.
};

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
  return saved * std::min(tolls, 50 * council.strength()) / tolls >= 130 * donative_price;
}

void list_conquests(const Council& council, const Spoils& spoils, const Prices& prices, int price,
                    Ventures& ventures) {
  const State& state = council.state;
  Provinces weighed;
  for (const Region& region : council.realm) {
    const Provinces manned = region.provinces & state.manned();
    int legions = 0;
    for (const Province at : manned) legions += state.legions[at];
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
  return council.stakes.new_city(at) +
         (council.stakes.lasting(Weight::build_wealth) * (council.strength() - 10) / 10);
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

/// Weighs the most promising again, with the defence planned in full, and drops the others.
Work study(const Council& council, const Spoils& spoils, Ventures& ventures) {
  const State& state = council.state;
  const Stakes& stakes = council.stakes;
  const Weights weights = council.weights;
  ventures.keep_if([&](const Venture& each) { return each.profit > -weights[Weight::curiosity]; });
  if (ventures.empty()) return 0;
  std::ranges::sort(std::span(&ventures[0], ventures.size()), {},
                    [](const Venture& each) { return std::pair(-each.profit, each.at); });
  const Defence present(council.setup, state, weights, council.purse);
  Work work = work_of_a_tree + present.work();
  const int keep = stakes.lasting(Weight::keep);
  const auto price_of_need = [&](int need) { return keep + (need * weights[Weight::need] / 100); };
  int studies = weights[Weight::studies];
  for (std::size_t each = 0; each < ventures.size(); ++each) {
    Venture& venture = ventures[each];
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
        venture.profit = 0;
        continue;
      }
      profit += spoils.profit(at, price_of_need(need)) - spoils.guess(at);
    }
    venture.profit += (profit - venture.profit) * weights[Weight::trust] / 100;
  }
  return work;
}

}  // namespace

Work list_ventures(const Council& council, Ventures& ventures) {
  const State& state = council.state;
  // Once the legions have begun to take their posts, the time for ventures is over.
  if (council.strength() == 0 || state.now.posted != ByProvince<std::uint8_t>{}) return 0;
  const Prices prices(council);
  const int price = prices.of(council.exposure(state.friendly), council.strength());
  const Spoils spoils(council);
  list_conquests(council, spoils, prices, price, ventures);
  list_cities(council, price, ventures);
  Work work = work_of_guesses;
  if (council.weights[Weight::studies] > 0) work += study(council, spoils, ventures);
  ventures.keep_if([](const Venture& each) { return each.profit > 0; });

  int best_attack = 0;
  for (std::size_t each = 0; each < ventures.size(); ++each) {
    Venture& venture = ventures[each];
    if (verb_of(venture.order) == Verb::build) {
      venture.profit -= council.weights[Weight::patience];
    } else {
      best_attack = std::max(best_attack, venture.profit);
    }
  }
  if (best_attack > 0 && donative_pays(council, spoils, price)) {
    ventures.push_back({make(Verb::donative), Province::none, best_attack + 1});
  }
  return work;
}

}  // namespace acies::empire
