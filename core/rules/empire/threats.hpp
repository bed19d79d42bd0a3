// Where this turn's invaders are likely to strike.
#pragma once

#include "core/rules/empire/setup.hpp"

namespace acies::empire {

/// Chances are whole numbers out of this. It divides by 2, 3 and 5 often, so little is rounded.
inline constexpr std::int64_t certainty = 6LL * 6 * 6 * 6 * 6 * 6 * 6 * 6 * 6 * 6 * 6 * 6 * 1600;

/// The chance of a stack of each size, from 0 armies up.
using Sizes = std::array<std::int64_t, most_armies + 1>;

struct Menace {
  Province from = Province::none;
  bool civilised = false;
  Sizes sizes{};  ///< They add up to the chance that it comes at all.
};

/// The stacks that may set out in `turn`. The one that marches first is first.
ShortList<Menace, most_waves> threats_in(const Setup& setup, int turn);

/// For each friendly province, the chance that `threat` comes and reaches it before any other, with
/// the map as it stands. It follows no way that is less likely than `least`.
ByProvince<std::int64_t> first_strikes(const State& state, const Menace& threat,
                                       std::int64_t least);

}  // namespace acies::empire
