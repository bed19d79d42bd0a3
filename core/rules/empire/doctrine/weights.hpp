// The knobs of the empire's doctrines.
#pragma once

#include <cstdint>

#include "core/game/school.hpp"

namespace acies::empire {

/// Worths are in hundredths of a legion, and shares in hundredths. A weight that ends in `_last`
/// stands in for its namesake as the game's last turn nears.
enum class Weight : std::uint8_t {
  // What a province that scores is worth: in the last turn, and with three, six and twelve to go.
  city_last,
  city_soon,
  city_mid,
  city_far,

  // The same for a city that has yet to be built.
  build_soon,
  build_mid,
  build_far,
  build_wealth,  ///< Added for ten more legions and talents in hand.
  build_risk,    ///< The share that is lost if it is sure to be overrun.
  patience,      ///< Attacks come first, as they may show a better use for the money.

  // Added to a city, and to a new one, when a win is sure; and taken off when a loss is.
  haste,
  build_haste,
  thrift,  ///< The same for `veteran`.

  // What matters only in later turns.
  site,      ///< A Roman province in which a city could stand.
  land,      ///< An open province, which will use up an army.
  spared,    ///< The share of a lost city that is made good if it is not sacked.
  prospect,  ///< A hostile city that is not yet sacked.
  veteran,   ///< A legion that lives through the turn.
  coast,     ///< For each sea link to a hostile province.
  shore,     ///< For each sea link to a Roman one.
  gate,      ///< An island.
  bulwark,   ///< It borders, by land, on a province that scores for Rome.

  // Added to a city in each part of the world.
  anatolia,
  levant,
  west,
  storm,  ///< Taken off for being near the main waves of the next turns.

  // The price of a talent or a legion.
  price_last,
  price_soon,
  price_mid,
  price_far,
  scarcity_last,  ///< Added for each legion's worth that is at risk, for each legion in hand.
  scarcity,
  wealth,  ///< Taken off for ten more legions and talents in hand.

  // Conquests.
  curiosity,     ///< One that is guessed to lose more than this is not listed.
  exposed_last,  ///< How much of its worth is lost if it is sure to be invaded.
  exposed,
  rout,       ///< Added for a settled army.
  join_last,  ///< It joins two regions.
  join,
  onward_last,  ///< The share of the best conquest beyond it.
  onward,

  // For each army that a conquest would draw to itself: in this turn, and `_later`.
  lure_last,
  lure,
  beach_last,  ///< The army would come by sea, and would not have before.
  beach,
  beach_later,
  funnel_last,  ///< It would have only the one place to go to.
  funnel,
  funnel_later,
  fork_last,  ///< Taken off if it would have one more.
  fork,
  shield_last,  ///< The share of the worth of the place that it is drawn from.
  shield,

  // Garrisons.
  slack,    ///< Posts that are worse than the best by less than this are listed too.
  settled,  ///< The least gain for which a legion marches.
  fresh,    ///< Idle legions march up before new ones are raised.

  // The closer study of ventures.
  studies,        ///< How many attacks on settled armies have it. With 0, nothing does.
  trust,          ///< Its share in the verdict.
  keep,           ///< The price of a legion that is not needed this turn.
  need,           ///< The share of its worth in this turn that is added to that.
  build_studied,  ///< Added to a new city.
  rout_studied,   ///< Added for a settled army.

  grain,  ///< The least chance, in a hundred, at which the invaders' ways are told apart.
};

inline constexpr std::size_t weight_count = static_cast<std::size_t>(Weight::grain) + 1;

class Weights {
 public:
  explicit Weights(const Doctrine& doctrine) : doctrine_(&doctrine) {}

  int operator[](Weight weight) const {
    return doctrine_->weights[static_cast<std::size_t>(weight)];
  }

 private:
  const Doctrine* doctrine_;
};

}  // namespace acies::empire
