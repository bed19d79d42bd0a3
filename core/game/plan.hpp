// Moving by hand: what a player wishes for, and the legal move that comes nearest to it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/game/piece_set.hpp"
#include "core/game/types.hpp"

namespace acies {

/// What a drag, a tap or some key presses ask for.
struct Wish {
  PieceId piece = PieceId::none;
  Place to = nowhere;               ///< For its centre; `nowhere` only turns it.
  Heading heading = Heading::none;  ///< How it should end facing; none leaves that to the rules.
  /// How far from `to` an enemy to meet, or a friend to line up with, may pull it. With 0, and a
  /// pose that one legal move reaches, the plan ends in exactly that pose.
  int snap = 0;
  PieceSet with{};  ///< Other pieces, which keep their stations on it.
};

/// A part of the board to shade.
struct Region {
  enum class Kind : std::uint8_t {
    march,  ///< Where `piece` could move, were nothing in its way.
    range,  ///< Where it can shoot.
    zone,   ///< Its zone of control.
    flank,  ///< Where an enemy has it by the flank.
    rear,
  };

  Kind kind = Kind::range;
  PieceId piece = PieceId::none;
  /// On hexes, the hexes. On a table, the corners of a polygon that does not cross itself.
  std::vector<Place> places{};
};

/// A piece as a move would leave it.
struct Ghost {
  PieceId piece = PieceId::none;
  std::vector<Pose> path{};  ///< From where it stands to where it ends; never empty.
};

/// An enemy that a piece could fight from where a move would leave it.
struct Threat {
  PieceId piece = PieceId::none;
  PieceId target = PieceId::none;
  bool shot = false;
  std::string label{};  ///< A word or two, if there is something to remark: "Flank".
};

struct Plan {
  enum class Snap : std::uint8_t { none, contact, line };

  /// To be applied in order, the piece's selection included. Empty if nothing can move. No die is
  /// rolled before the last, and none is left over if the rules take a step for the player.
  std::vector<Action> actions{};
  std::vector<Ghost> ghosts{};  ///< The wish's own piece comes first, if it moves.
  int wheel = 0;                ///< Its change of heading, in steps to the right.
  int used = 0;                 ///< Of its allowance, in the system's own measure.
  int left = 0;
  std::string measure{};  ///< The same in words: "Wheel 30° left · 6.5 in · 1.5 in to spare".
  Snap snap = Snap::none;
  Bar stop{};     ///< Why it ends short of the wish.
  Bar caution{};  ///< What the move would cost the piece: "It cannot attack after this."
  std::vector<Threat> threats{};
  std::vector<Region> regions{};  ///< Those of the wish's piece, where it ends.
  /// Where a move may be made in legs: `actions` again, but leaving the piece in hand to go on.
  std::vector<Action> as_leg{};
};

}  // namespace acies
