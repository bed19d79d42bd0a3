// What the face of each die means. The rules, the offers and the forecasts all read it here.
#pragma once

#include <algorithm>

#include "core/rules/empire/state.hpp"

namespace acies::empire {

// The highest total that beats each thing that a legion may meet (EM-15).
inline constexpr int army_needs = 3;
inline constexpr int city_needs = 4;
inline constexpr int empty_needs = 5;

inline int attack_needs(const State& state, Province target) {
  if (state.held.has(target)) return army_needs;
  return state.cities.has(target) ? city_needs : empty_needs;
}
/// EM-37.
inline int attack_total(const State& state, int face) {
  return state.now.donative && face < die_faces ? face - 1 : face;
}
inline bool attack_wins(const State& state, Province target, int face) {
  return attack_total(state, face) <= attack_needs(state, target);
}

/// Who faces the stack next, in the order of EM-22, EM-35 and EM-23.
enum class Defender : std::uint8_t { legion, emperor, city, capital, nobody };

inline Defender defender_of(const State& state, Province at) {
  if (state.legions[at] > 0) return Defender::legion;
  if (state.emperor == at) return Defender::emperor;
  if (state.capital == at) return Defender::capital;
  return state.cities.has(at) ? Defender::city : Defender::nobody;
}

enum class Blow : std::uint8_t { army_falls, legion_falls, city_falls, nothing, flight, death };

/// EM-21.
constexpr int defence_total(int face, bool by_sea) { return std::max(1, face - (by_sea ? 1 : 0)); }
/// The highest total that destroys an army.
constexpr int defence_needs(Defender defender) {
  return defender == Defender::city ? 1 : (defender == Defender::capital ? 2 : 3);
}
constexpr Blow blow_of(Defender defender, int total) {
  if (total <= defence_needs(defender)) return Blow::army_falls;
  if (defender == Defender::legion) return Blow::legion_falls;
  if (defender != Defender::emperor) return Blow::city_falls;
  return total == 4 ? Blow::nothing : (total == 5 ? Blow::flight : Blow::death);
}
/// Of a defence die against the stack on the march.
inline Blow blow_of(const State& state, int face) {
  return blow_of(defender_of(state, state.stack().at), defence_total(face, state.stack().by_sea));
}

/// The candidate that a route die picks, or `none` if it must be rolled again (EM-20).
inline Province route_of(Provinces choice, int face) {
  int skipped = choice.size() <= 3 ? (face - 1) * choice.size() / die_faces : face - 1;
  for (const Province province : choice) {
    if (skipped-- == 0) return province;
  }
  return Province::none;
}

struct WaveSizes {
  int main = 0;
  int second = 0;
};

/// EM-18.
constexpr WaveSizes wave_sizes(int one, int other) {
  return {std::max(one, other), std::min(one, other)};
}
/// EM-39.
constexpr WaveSizes steady_sizes(int face) { return {6 - (face / 2), 4 - (face / 2)}; }

}  // namespace acies::empire
