#include "core/rules/empire/threats.hpp"

#include <numeric>

#include "core/rules/empire/dice.hpp"

namespace acies::empire {
namespace {

std::int64_t total(const Sizes& sizes) {
  return std::accumulate(sizes.begin() + 1, sizes.end(), std::int64_t{0});
}

/// What marches on from a hostile province, after its city's dice and the army that settles.
Sizes survivors(Sizes sizes, bool city, bool by_sea) {
  int kills = 0;
  for (int face = 1; city && face <= die_faces; ++face) {
    kills += blow_of(Defender::city, defence_total(face, by_sea)) == Blow::army_falls ? 1 : 0;
  }
  Sizes left{};
  for (std::size_t armies = most_armies; armies > 0; --armies) {
    const std::int64_t killed = sizes[armies] * kills / die_faces;
    sizes[armies - 1] += killed;
    left[armies - 1] = sizes[armies] - killed;
  }
  return left;
}

/// Follows every way that a stack can take, with all its sizes at once.
struct Scout {
  const State& state;
  std::int64_t least;
  ByProvince<std::int64_t> struck{};

  void follow(Province at, Provinces held, Sizes sizes) {
    if (total(sizes) <= least) return;
    const Provinces choice = candidates(at, held);
    if (choice.size() > 1) {
      for (std::int64_t& chance : sizes) chance /= choice.size();
    }
    for (const Province next : choice) {
      if (state.friendly.has(next)) {
        struck[next] += total(sizes);
      } else if (held.has(next)) {
        follow(next, held, sizes);
      } else {
        follow(next, held | Provinces{next},
               survivors(sizes, state.cities.has(next), lands[at].by_sea.has(next)));
      }
    }
  }
};

}  // namespace

ShortList<Menace, most_waves> threats_in(const Setup& setup, int turn) {
  ShortList<Menace, most_waves> threats;
  if (setup.fixed_waves()) {
    for (const Stack& wave : setup.waves) {
      if (wave.armies == 0) break;
      Menace threat{wave.at, wave.civilised};
      threat.sizes[wave.armies] = certainty;
      threats.push_back(threat);
    }
    return threats;
  }
  const Century& then = century(turn);
  const auto add = [&](Province from) {
    const bool main = from == then.main_homeland;
    const std::int64_t faces = std::ranges::count(homeland_table, from);
    constexpr std::int64_t each = certainty / die_faces / die_faces / die_faces;
    Menace threat{from, then.civilised.has(from)};
    const auto chance_of = [&](int armies) -> std::int64_t& {
      return threat.sizes[static_cast<std::size_t>(armies)];
    };
    for (int one = 1; one <= die_faces; ++one) {
      for (int other = 1; other <= die_faces; ++other) {
        const WaveSizes sizes =
            setup.options.steadier_waves ? steady_sizes(one) : wave_sizes(one, other);
        chance_of(sizes.second + (main ? sizes.main : 0)) += each * faces;
        if (main) chance_of(sizes.main) += each * (die_faces - faces);
      }
    }
    threats.push_back(threat);
  };
  add(then.main_homeland);
  for (const Province from : homelands - Provinces{then.main_homeland}) add(from);
  return threats;
}

ByProvince<std::int64_t> first_strikes(const State& state, const Menace& threat,
                                       std::int64_t least) {
  Scout scout{state, least};
  scout.follow(threat.from, state.held, threat.sizes);
  return scout.struck;
}

}  // namespace acies::empire
