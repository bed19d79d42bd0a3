// The parts of moving by hand that are the same in every system: lines, and moving as one.
#pragma once

#include <span>
#include <vector>

#include "core/game/game.hpp"

namespace acies {

/// A unit as far as its place in a formation goes.
struct Stand {
  PieceId piece = PieceId::none;
  Pose pose;
  int width = 0;  ///< Of its base; 0 on hexes.
  int depth = 0;
};

/// On a table, the poses within `wish.snap` of `wish.to` that bring the front of `mover` level with
/// a neighbour's and face the same way, nearest first. They leave `interval` between the two bases.
std::vector<Pose> places_in_line(const Wish& wish, const Stand& mover,
                                 std::span<const Stand> friends, int interval);

/// The plan for a wish with several pieces, made from `game`'s plans for one piece at a time. They
/// wheel as one and keep to the pace of the slowest, but one that is blocked holds nobody back.
/// `stands` holds those that can move, the wish's own piece included; a column gives only its head.
Plan plan_together(const Game& game, const Wish& wish, std::span<const Stand> stands);

}  // namespace acies
