// What one legion more, or one fewer, would do against this turn's invaders in each province.
#pragma once

#include "core/rules/empire/doctrine/inroads.hpp"
#include "core/rules/empire/doctrine/stakes.hpp"

namespace acies::empire {

/// In `sure`ths of a weight. Each allows for the provinces behind, and for the defender's own life.
struct Margins {
  ByProvince<int> gain{};     ///< By one legion more.
  ByProvince<int> loss{};     ///< By one fewer.
  ByProvince<int> emperor{};  ///< By his standing there, if there is an Emperor.
  int harm = 0;               ///< All that is expected to be lost as things stand.
  ByProvince<int> falls{};    ///< The chance that each province is taken, out of `sure`.

  /// Of some provinces, where a legion would save the most; and where one would be least missed.
  [[nodiscard]] Province neediest(Provinces provinces) const;
  [[nodiscard]] Province idlest(Provinces provinces) const;
};

Margins margins_of(const State& state, const Stakes& stakes, const Inroads& inroads);

inline Work work_of_margins(const Inroads& inroads) {
  return 5 + (static_cast<Work>(inroads.halts().size()) * 3 / 4);
}

}  // namespace acies::empire
