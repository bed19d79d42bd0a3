// The hexes as they are for one unit's move: what each costs, and which lie in an enemy's zone.
#pragma once

#include <cstdint>
#include <optional>

#include "core/rules/odds/battle.hpp"

namespace acies::odds {

/// Why a unit cannot step into a hex, whatever it has left (OD-5, OD-10, OD-12).
Bar entry_bar(const Battle& battle, PieceId unit, Place hex);

struct Going {
  Going(const Battle& battle, PieceId unit);

  Chart::Table<std::uint8_t> entry;  ///< The cost of stepping in, or `Chart::closed`.
  Chart::Table<bool> zone{};         ///< Whether stepping out leaves a zone that still matters.
};

inline const std::array<Options, 6>& options_of(const Battle& battle, PieceId unit) {
  return options_from[battle.troop(unit).kind == Kind::chariots ? 1 : 0];
}

/// Notes the lone enemy leaders who stand on a march's path (OD-27).
void take_captives(const Battle& battle, PieceId unit, March& march);

/// The best way to another hex of the field, as `Reach` would give it, if it is plain to see: it
/// leaves no zone, every step is easy and leads nearer, and it turns only if it must, and once.
std::optional<March> plain_way(const Battle& battle, PieceId unit, Place goal);

}  // namespace acies::odds
