#include "core/rules/empire/state.hpp"

#include <numeric>

#include "core/game/stir.hpp"

namespace acies::empire {

int State::all_legions() const { return std::accumulate(legions.begin(), legions.end(), 0); }

Province State::natural_capital() const {
  const Provinces fit = seats & roman_cities();
  return fit.empty() ? Province::none : fit.front();
}

Provinces State::region_of(Province from) const {
  Provinces region;
  for (Provinces edge{from}; !edge.empty(); edge = (links_of(edge) & friendly) - region) {
    region |= edge;
  }
  return region;
}

Provinces candidates(Province at, Provinces held) {
  const Provinces open = known_world - held;
  const Provinces linked = rings[at][1];
  Provinces nearest = linked & open;
  for (std::size_t distance = 1; nearest.empty() && !open.empty(); ++distance) {
    for (const Province next : linked) {
      if (!(rings[next][distance] & open).empty()) nearest.add(next);
    }
  }
  return nearest;
}

std::uint64_t hash_of(const State& state, std::uint64_t seed) {
  return stirred(seed, state.friendly, state.cities, state.held, state.civilised, state.legions,
                 state.turn, state.talents, state.points, state.capital, state.emperor,
                 state.capital_moved, state.general, state.step, state.now);
}

std::optional<std::string> flaw(const State& state) {
  if (!((state.friendly | state.held) - known_world).empty()) return "a homeland is occupied";
  if (!(state.friendly & state.held).empty()) return "an army has settled in a friendly province";
  if (!(state.civilised - state.held).empty()) return "an army that is gone is still civilised";
  for (const Province province : all_provinces) {
    const auto in = [&](const char* what) { return what + std::string(name_of(province)); };
    if (state.cities.has(province) && city_price(province) == 0) return in("a city stands in ");
    if (state.legions[province] > 0 && !state.friendly.has(province)) {
      return in("a legion stands in hostile ");
    }
    if (state.now.posted[province] > state.legions[province]) {
      return in("more legions are posted than stand in ");
    }
  }
  if (state.capital != Province::none && !(seats & state.roman_cities()).has(state.capital)) {
    return "the capital is not a friendly city in Rome or Thrace";
  }
  if (state.emperor != Province::none && !state.friendly.has(state.emperor)) {
    return "the Emperor is in a hostile province";
  }
  if (state.talents < 0) return "more has been spent than was held";
  return std::nullopt;
}

}  // namespace acies::empire
