#include "core/rules/empire/tactics/tactics.hpp"

#include <limits>

#include "core/rules/empire/dice.hpp"
#include "core/rules/empire/threats.hpp"

namespace acies::empire {
namespace {

/// Costs are in these parts of a talent.
constexpr int talent = 30;
constexpr int dearest_prize = 3 * talent;
/// A city that is built later seldom stands long enough to pay.
constexpr int last_building_turn = 5;

constexpr int urgent = 3'000'000;
constexpr int conquest = 2'000'000;
constexpr int recruiting = 1'000'000;
constexpr int never = -1'000'000;

/// The legions that taking a province costs on average.
int toll(const State& state, Province target) {
  const auto losses = [](int needs) { return talent * (die_faces - needs) / needs; };
  const int first = losses(attack_needs(state, target));
  return (state.held & state.cities).has(target) ? first + (talent / 2) : first;
}

/// The cheapest run of conquests to each province.
struct Campaigns {
  Campaigns(const State& state, Provinces bases) {
    cost.fill(std::numeric_limits<int>::max() / 2);
    for (const Province base : bases) cost[base] = 0;
    for (Provinces changed = bases; !changed.empty();) {
      for (const Province at : changed) {
        changed.remove(at);
        for (const Province next : state.targets_of({at})) {
          const int through = cost[at] + toll(state, next);
          if (through >= cost[next] || through > dearest_prize) continue;
          cost[next] = through;
          first[next] = bases.has(at) ? next : first[at];
          changed.add(next);
        }
      }
    }
  }

  ByProvince<int> cost{};
  ByProvince<Province> first{};
};

/// The friendly provinces that some legion can reach.
Provinces manned(const State& state) {
  Provinces reach;
  for (const Province at : state.friendly) {
    if (state.legions[at] > 0 && !reach.has(at)) reach |= state.region_of(at);
  }
  return reach;
}

/// How much a stack's coming to a province costs Rome.
int stake(const State& state, Province at) {
  if (!state.friendly.has(at)) return 0;
  return (state.cities.has(at) ? 4 : 2) - std::min<int>(state.legions[at], 1);
}

/// The general is kept for a die that decides something of Rome's.
int general_merit(const State& state, Action action) {
  const Province at = state.stack().at;
  if (verb_of(action) == Verb::route) {
    const Province rolled = route_of(candidates(at, state.held), state.now.die);
    return (2 * (stake(state, rolled) - stake(state, target_of(action)))) - 3;
  }
  if (action.value != 1) return never;
  if (state.now.interrupted == Step::attack) return 1;
  return state.friendly.has(at) && blow_of(state, state.now.die) != Blow::nothing ? 1 : never;
}

}  // namespace

Counsel::Counsel(const Setup& setup, const State& state) {
  if (state.step != Step::orders) return;
  choose_prize(setup, state);
  weigh_danger(setup, state);
}

void Counsel::choose_prize(const Setup& setup, const State& state) {
  // Half a legion for each point of income is kept back to defend it.
  const int spare = (2 * (state.all_legions() + state.talents)) - setup.scorers(state).size();
  if (spare <= 0) return;
  const Provinces reach = manned(state);
  const Campaigns campaigns(state, state.talents >= legion_price ? state.friendly : reach);
  const bool cities = setup.scoring == Scoring::cities;
  const Provinces prizes = setup.prizes(state);
  Province prize = Province::none;
  int least = dearest_prize + 1;
  for (const Province at : known_world - setup.scorers(state)) {
    int cost = campaigns.cost[at];
    if (!prizes.has(at)) {
      const int price = city_price(at);
      if (!cities || state.turn > last_building_turn || price == 0 || price > state.talents)
        continue;
      cost += price * talent;
    }
    if (cost >= least) continue;
    least = cost;
    prize = at;
  }
  if (prize == Province::none) return;
  if (state.friendly.has(prize)) {
    build_ = prize;
    return;
  }
  attack_ = campaigns.first[prize];
  if ((links_of(attack_) & reach).empty()) bases_ = links_of(attack_) & state.friendly;
}

void Counsel::weigh_danger(const Setup& setup, const State& state) {
  constexpr std::int64_t rare = certainty / 200;
  constexpr std::int64_t unit = certainty / 10'000;
  for (const Menace& menace : threats_in(setup, state.turn)) {
    const ByProvince<std::int64_t> strikes = first_strikes(state, menace, rare);
    for (const Province at : state.friendly) danger_[at] += static_cast<int>(strikes[at] / unit);
  }
}

int Counsel::need(Province at, int legions) const { return 2 * danger_[at] / (legions + 2); }

int Counsel::order_merit(const State& state, Action action) const {
  const Province to = target_of(action);
  const Province from = source_of(action);
  const auto wanted = [&] { return need(to, state.legions[to]); };
  const auto missed = [&] { return need(from, state.legions[from] - 1); };
  switch (verb_of(action)) {
    case Verb::crown:
      return urgent - danger_[to];
    case Verb::build:
      return to == build_ ? conquest : never;
    case Verb::attack:
      return to == attack_ ? conquest - missed() : never;
    case Verb::raise:
      return (bases_.has(to) ? conquest : recruiting) + wanted();
    case Verb::move:
      return wanted() - missed() - 1;
    case Verb::capital:
      return danger_[to] - danger_[state.capital] - 1;
    case Verb::emperor: {
      const auto exposure = [&](Province at) {
        int sum = 4 * danger_[at];
        for (const Province next : links_of(at)) sum += danger_[next];
        return sum;
      };
      return exposure(state.emperor) - exposure(to) - 1;
    }
    case Verb::end:
      return 0;
    default:
      return never;  // A donative or a bribe seldom saves as much as it costs.
  }
}

int Counsel::merit(const State& state, Action action) const {
  switch (verb_of(action)) {
    case Verb::keep:
    case Verb::fight:
      return 0;
    case Verb::tribute:
      return 1;  // The talents would be lost anyway.
    case Verb::set:
    case Verb::route:
      return general_merit(state, action);
    case Verb::flee: {
      const Province to = target_of(action);
      return (8 * state.legions[to]) + (links_of(to) & state.friendly).size();
    }
    default:
      return order_merit(state, action);
  }
}

}  // namespace acies::empire
