// One step of the Roman phase as a doctrine sees it: first ventures, and then garrisons.
#pragma once

#include "core/rules/empire/action.hpp"
#include "core/rules/empire/doctrine/inroads.hpp"
#include "core/rules/empire/doctrine/stakes.hpp"
#include "core/rules/empire/realm.hpp"

namespace acies::empire {

/// What every order is judged by.
struct Council {
  Council(const Setup& campaign, const State& position, const Doctrine& doctrine);

  /// What is at risk in some provinces if no legion stands in them, as a weight.
  [[nodiscard]] int exposure(Provinces provinces) const;
  [[nodiscard]] int strength() const { return legions + purse; }

  const Setup& setup;
  const State& state;
  Weights weights;
  Stakes stakes;
  Inroads inroads;
  Realm realm;
  int legions;
  int purse;  ///< The talents that may be spent, less any that are kept for tribute.
};

/// A conquest, a new city or a donative, with the order that begins it.
struct Venture {
  Action order;
  Province at;
  int profit;
};

using Ventures = ShortList<Venture, province_count>;

/// Lists none unless one is worth its price, and then the near misses too (ventures.cpp).
Work list_ventures(const Council& council, Ventures& ventures);
/// Lists where legions, the Emperor and the capital should go, or the turn's end (garrisons.cpp).
Work advise_garrisons(const Council& council, Choices& choices);

}  // namespace acies::empire
