// The sums of a battle. The dice, the chances on show and the computer player all use these.
#pragma once

#include <algorithm>

#include "core/rules/line/battle.hpp"

namespace acies::line {

/// How many faces of the die, added to `bonus`, exceed `target` (LN-1). They are the highest.
constexpr int winning_faces(int bonus, int target) {
  return std::clamp(die_faces + bonus - target, 0, die_faces);
}
constexpr bool wins(int die, int faces) { return die > die_faces - faces; }
/// How many faces kill a unit (LN-23). None does if it is safe (LN-24).
constexpr int fatal_faces(int defence, int threat) {
  return die_faces - winning_faces(defence, threat);
}

/// LN-22.
int hitting_faces(const Battle& battle, PieceId unit, PieceId warband);
/// LN-23, for the Roman in `space`, leaving out the warband `without`.
int threat_at(const Battle& battle, Space space, PieceId without = PieceId::none);
int fatal_faces(const Battle& battle, Space space, PieceId without = PieceId::none);

/// LN-9, for both sides at once.
struct Contact {
  SpaceSet engaged;
  SpaceSet unengaged;
  SpaceSet holes;
};

[[gnu::always_inline]] inline Contact contact_of(const Battle& battle) {
  const SpaceSet held = battle.held();
  const SpaceSet faced = touching(held);
  return {held & faced, held - faced, faced - held};
}
inline bool engaged(const Battle& battle, Space space) {
  return contact_of(battle).engaged.has(space);
}
inline bool is_hole(const Battle& battle, Space space) {
  return contact_of(battle).holes.has(space);
}
/// The enemy's lowest-numbered hole, or `Space::none`.
inline Space enemy_hole(const Battle& battle) {
  const SpaceSet holes = contact_of(battle).holes & enemy_side;
  return holes.empty() ? Space::none : holes.front();
}

/// LN-18.
constexpr SpaceSet contact_spaces(const Battle& battle) {
  return SpaceSet::span(front(0), front(std::min<int>(battle.strength, files) - 1));
}
constexpr bool is_contact(const Battle& battle, Space space) {
  return contact_spaces(battle).has(space);
}
inline bool contact_filled(const Battle& battle) {
  return (contact_spaces(battle) - battle.held()).empty();
}

using Pieces = EnumSet<PieceId, std::uint64_t>;

Pieces pieces_in(const Battle& battle, SpaceSet among);
/// The Roman units that are not on the display.
Pieces undeployed(const Battle& battle);

/// Whether a unit that cannot choose attacks `right` and not `left` (LN-21).
constexpr bool outranks(Values right, Values left) {
  return right.defence != left.defence ? right.defence > left.defence : right.attack > left.attack;
}
bool chooses_target(const Battle& battle, Space space);
/// For the engaged Roman in `space`, if the choice is not his.
PieceId forced_target(const Battle& battle, Space space);

/// The warbands that may fill the next hole (LN-27): none, one, or one of each face.
ShortList<PieceId, 2> next_reserves(const Battle& battle);

/// LN-28, for an engaged warband.
bool isolated(const Battle& battle, Space space);

}  // namespace acies::line
