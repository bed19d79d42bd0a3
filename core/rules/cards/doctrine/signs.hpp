// What speaks for a side, and how much.
#pragma once

#include <array>

#include "core/rules/cards/doctrine/appraisal.hpp"

namespace acies::cards::doctrine {

/// Each is counted so that 1000 is about what a side needs to win. Those that end in `_next` stand
/// in for their namesakes on the side that moves next.
enum class Sign : std::uint8_t {
  banners,
  wounds,       ///< Of the enemy's units.
  safe_wounds,  ///< Its own, on units that are out of reach or can evade.
  brink,        ///< Its units that are down to one block, and within reach.
  muscle,       ///< Its dice for each block that it must take, as a share of both sides'.
  in_hand,      ///< The fights that it has still to make this turn.
  blows,        ///< Its best few attacks.
  blows_next,
  sections,  ///< The best few in each section, since a card seldom orders them all.
  sections_next,
  victims,  ///< The best attack on each enemy.
  victims_next,
  shots,  ///< Those that it could make at the halt.
  shots_next,
  shoulders,  ///< Its units that two friends support.
  guidance,   ///< Its dice near the enemy that have a leader near.
  exposed,    ///< Its leaders within reach, the more so with weak units.
  strays,     ///< Its lone leaders.
  laggards,   ///< How far its heavier foot have to go.
  outriders,  ///< The same for its heavier mounted troops.
  cramped,    ///< The blocks that a flag would cost its units.
  missiles,   ///< Its units with ammunition, and with pila.
  files,      ///< Its units in column.
  array,      ///< Its facing and its links.
  command,    ///< The cards that it holds, for as much of the battle as is left.
};

inline constexpr std::size_t sign_count = static_cast<std::size_t>(Sign::command) + 1;
using Signs = std::array<int, sign_count>;

/// The first side's signs less the second's.
Signs balance(Appraisal& appraisal);
/// The log odds of winning for 1000 of each sign, in thousandths, at the start of a battle.
const Signs& sign_weights(const Battle& battle);

/// How much of the battle is still to be fought, in thousandths.
int part_left(const Battle& battle);
/// In thousandths of a unit, on those of the enemy that are still in the field.
int wounds_dealt(const Battle& battle, Side side);
/// What a side needs to win, in the measure of `banner_worth`.
int victory_worth(const Battle& battle);

}  // namespace acies::cards::doctrine
