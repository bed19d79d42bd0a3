#include "core/rules/empire/doctrine/spoils.hpp"

#include <algorithm>

#include "core/rules/empire/dice.hpp"

namespace acies::empire {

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

Spoils::Spoils(const Council& council)
    : council_(council), onward_(council.stakes.staged(Weight::onward_last, Weight::onward)) {
  const State& state = council.state;
  const Stakes& stakes = council.stakes;
  const Provinces hostile = known_world - state.friendly;
  for (const Province at : hostile - state.held) risks_[at] = council.inroads.risk(at);
  const ByProvince<int> later = later_armies(council.setup, state.turn);
  for (const Wave& wave : council.inroads.waves()) draw(wave, later[wave.from]);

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
    for (const Province at : region.targets& bordering) guesses_[at] += join;
    bordering |= region.targets;
  }
  beyond_ = hostile - bordering;
}

int Spoils::own_profit(Province at, int price) const {
  const State& state = council_.state;
  return gains_[at] + guesses_[at] - (price * toll_of(state, at, state.now.donative) / 100);
}

int Spoils::onward(Province from, Provinces unseen, int price, int depth) const {
  const Provinces next = rings[from][1] & unseen;
  int best = 0;
  for (const Province at : next) {
    const int further = depth > 1 ? onward(at, unseen - next, price, depth - 1) : 0;
    best = std::max(best, own_profit(at, price) + further);
  }
  return best * onward_ / 100;
}

/// To clear a province that is as near to a homeland as any open one is to draw its waves there.
void Spoils::draw(const Wave& wave, int later) {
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
  const int fork = now(Weight::fork_last, Weight::fork);
  const int shield = now(Weight::shield_last, Weight::shield);
  for (std::size_t distance = 1; distance <= front.distance; ++distance) {
    const bool nearer = distance < front.distance;
    const int sharers = nearer ? 1 : ways + 1;
    for (const Province at : rings[wave.from][distance] & state.held) {
      const int seaward = (50 * landings(wave.from, at, distance)) - sea;
      const int gain = lure + (nearer ? funnel : -fork) + (beach * seaward / 100) +
                       (shield * (stake - stakes.worth(at)) / 100);
      const int lasting = (then(Weight::beach_later) * seaward / 100) +
                          (nearer ? then(Weight::funnel_later) * (ways - 1) / ways : 0);
      guesses_[at] += gain / sharers;
      gains_[at] += lasting / sharers;
      risks_[at] += wave.chance / sharers;
    }
  }
}

}  // namespace acies::empire
