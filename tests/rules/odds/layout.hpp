// A small position of the odds game in a few words, and the scenario text that it stands for.
#pragma once

#include <cstdint>
#include <string>

#include "tests/rules/cards/position.hpp"

namespace acies::odds_trial {

using trial::north;
using trial::south;
using trial::split;

enum class Board : std::uint8_t { hexes, table };
using enum Board;

struct Layout {
  /// "heavy-foot H7 led, archers H8/2 disordered missile=B, leader F7". A unit also takes `move=N`,
  /// `strength=N` and `arrives=N`, and "lost", "departed" or "reserve" can stand for a hex.
  ///
  /// On the table a hex is a square, and a unit has its front on that square's north or south edge,
  /// so that enemies who are face to face touch. "H7@3000x2550/6" gives the table a centre, in
  /// tenths of a millimetre, and a heading of its own.
  std::string south{};
  std::string north{};
  std::string ground{};  ///< "hill H6 H5, marsh 9", on 16 columns by 13 rows. A number is a row.
  std::string rules{};   ///< Lines for `[rules]`.
  Side first = trial::south;
  int turns = 0;  ///< 0 leaves it to the rules.
  /// Both sides' panic level; 0 leaves it to the rules. Nobody reaches the default.
  int panic = 99;
  /// Leaves out the auxiliaries in P13 and P1 that keep an army from being wiped out.
  bool bare = false;
};

/// A side that is given no leader gets one, off the map.
std::string scenario_text(Board board, const Layout& layout);

/// Half the depth of a troop's base, in tenths of a millimetre (OT-3).
int half_depth(const std::string& troop);

}  // namespace acies::odds_trial
