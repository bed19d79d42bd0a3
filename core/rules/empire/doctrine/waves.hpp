// The waves that may come in a turn, and where each would arrive.
#pragma once

#include "core/game/short_list.hpp"
#include "core/rules/empire/setup.hpp"

namespace acies::empire {

/// The doctrines' chances are out of `sure`.
inline constexpr int sure_bits = 12;
inline constexpr int sure = 1 << sure_bits;

/// Something for each number of armies that a stack may have, from 0 up.
using ByArmies = std::array<int, most_armies + 1>;

/// How large a wave is, if it comes.
struct Horde {
  ByArmies sizes{};   ///< The chance of each.
  ByArmies larger{};  ///< The chance of more than each.
  std::size_t most = 0;
  int mean = 0;  ///< In hundredths.
};

struct Wave {
  Province from;
  bool civilised;
  int chance;  ///< That it comes.
  const Horde* horde;

  /// In hundredths, on average over the turns in which it comes and those in which it does not.
  [[nodiscard]] int armies() const { return horde->mean * chance / sure; }
};

using Waves = ShortList<Wave, most_waves>;

/// In their order of march.
Waves waves_in(const Setup& setup, int turn);

/// The turns after this one whose income and invaders are looked to.
inline constexpr int foresight = 3;
/// The hundredths of an army that each homeland will send in each of those turns, on average.
ByProvince<int> later_armies(const Setup& setup, int turn);

/// How many, in two, of the shortest ways from `from` to `to` end in a landing (EM-21).
inline int landings(Province from, Province to, std::size_t distance) {
  const Provinces before = rings[from][distance - 1];
  if ((before & lands[to].by_sea).empty()) return 0;
  return (before & lands[to].by_land).empty() ? 2 : 1;
}

/// The open provinces that are nearest to a stack (EM-20).
struct Front {
  Front(Province at, Provinces open) : from(at) {
    while (distance + 1 < rings[from].size() && (rings[from][distance] & open).empty()) ++distance;
    provinces = rings[from][distance] & open;
  }

  /// The chance in a hundred that it arrives by sea. There must be some.
  [[nodiscard]] int sea_share() const {
    int share = 0;
    for (const Province at : provinces) share += 50 * landings(from, at, distance);
    return share / provinces.size();
  }

  Province from;
  std::size_t distance = 1;
  Provinces provinces;
};

}  // namespace acies::empire
