#include "core/rules/empire/doctrine/waves.hpp"

#include <algorithm>

#include "core/rules/empire/dice.hpp"

namespace acies::empire {
namespace {

constexpr int size_rolls = die_faces * die_faces * die_faces;

/// `muster` says how many of `size_rolls` give each number of armies.
constexpr Horde horde_of(const ByArmies& muster) {
  Horde horde;
  for (std::size_t armies = most_armies; armies > 0; --armies) {
    horde.sizes[armies] = muster[armies] * sure / size_rolls;
    horde.larger[armies - 1] = horde.larger[armies] + horde.sizes[armies];
    horde.mean += 100 * static_cast<int>(armies) * muster[armies];
    if (muster[armies] > 0) horde.most = std::max(horde.most, armies);
  }
  horde.mean /= size_rolls;
  return horde;
}

/// A second wave by itself; then a main wave that the second joins on one face, and on two.
constexpr std::array<Horde, 3> rolled_hordes(bool steady) {
  std::array<ByArmies, 3> musters{};
  for (int one = 1; one <= die_faces; ++one) {
    for (int other = 1; other <= die_faces; ++other) {
      const WaveSizes sizes = steady ? steady_sizes(one) : wave_sizes(one, other);
      const auto main = static_cast<std::size_t>(sizes.main);
      const auto second = static_cast<std::size_t>(sizes.second);
      musters[0][second] += die_faces;
      for (const int faces : {1, 2}) {
        musters[static_cast<std::size_t>(faces)][main + second] += faces;
        musters[static_cast<std::size_t>(faces)][main] += die_faces - faces;
      }
    }
  }
  return {horde_of(musters[0]), horde_of(musters[1]), horde_of(musters[2])};
}

constexpr std::array<Horde, 3> usual_hordes = rolled_hordes(false);
constexpr std::array<Horde, 3> steady_hordes = rolled_hordes(true);
constexpr auto fixed_hordes = [] {
  std::array<Horde, most_armies + 1> hordes;
  for (std::size_t armies = 1; armies <= most_armies; ++armies) {
    ByArmies muster{};
    muster[armies] = size_rolls;
    hordes[armies] = horde_of(muster);
  }
  return hordes;
}();

}  // namespace

Waves waves_in(const Setup& setup, int turn) {
  Waves waves;
  if (setup.fixed_waves()) {
    for (const Stack& wave : setup.waves) {
      if (wave.armies == 0) break;
      waves.push_back({wave.at, wave.civilised, sure, &fixed_hordes[wave.armies]});
    }
    return waves;
  }
  const Century& then = century(turn);
  const auto& hordes = setup.options.steadier_waves ? steady_hordes : usual_hordes;
  const auto add = [&](Province from, const Horde& horde, int faces) {
    waves.push_back({from, then.civilised.has(from), sure * faces / die_faces, &horde});
  };
  const auto faces_of = [](Province from) { return std::ranges::count(homeland_table, from); };
  add(then.main_homeland, hordes[static_cast<std::size_t>(faces_of(then.main_homeland))],
      die_faces);
  for (const Province from : homelands - Provinces{then.main_homeland}) {
    add(from, hordes[0], static_cast<int>(faces_of(from)));
  }
  return waves;
}

ByProvince<int> later_armies(const Setup& setup, int turn) {
  ByProvince<int> armies{};
  for (int later = turn + 1; later <= std::min(turn + foresight, setup.last_turn); ++later) {
    for (const Wave& wave : waves_in(setup, later)) armies[wave.from] += wave.armies() / foresight;
  }
  return armies;
}

}  // namespace acies::empire
