// Trying moves on a copy of a battle, and measuring either board with one ruler.
#pragma once

#include <vector>

#include "core/game/plan.hpp"
#include "core/rules/odds/action.hpp"
#include "core/rules/odds/battle.hpp"
#include "core/rules/odds/table/bases.hpp"

namespace acies::odds {

/// A place in a table's axes, in which neighbouring hexes are a base's width apart.
inline Place on_plane(const Battle& battle, Place at) {
  constexpr int column_width = 346;
  if (battle.setup().on_table) return at;
  return place(at.x * column_width, (at.y * base_width) + (at.x * base_width / 2));
}

/// Makes `march` the next part of a unit's move, which leaves the unit in hand.
inline void try_march(Battle& trial, PieceId unit, const March& march) {
  trial.spent = static_cast<std::int16_t>((trial.selected == unit ? trial.spent : 0) + march.cost);
  trial.selected = unit;
  trial.place(unit, march.end());
  if (march.leaves_zone) trial.withdrawn.add(unit);
}

/// Some legal orders for one unit, and the battle as they leave it.
struct Course {
  Course(const Battle& battle, PieceId mover)
      : after(battle), unit(mover), path{battle.pose(mover)} {}

  /// `order` must be legal, and `march` what comes of it.
  void add(Action order, const March& march) {
    orders.push_back(order);
    path.insert(path.end(), march.path.begin() + 1, march.path.end());
    try_march(after, unit, march);
  }
  [[nodiscard]] Pose end() const { return path.back(); }

  Battle after;
  PieceId unit;
  std::vector<Action> orders;
  std::vector<Pose> path;
  Bar stop;                         ///< Why it ends short of what was asked.
  PieceId blocker = PieceId::none;  ///< The unit that stopped it, if one did.
  Plan::Snap snap = Plan::Snap::none;
};

/// The course that best answers a wish for one unit that is free to move.
Course hex_course(const Battle& battle, const Wish& wish);
Course table_course(const Battle& battle, const Wish& wish);

}  // namespace acies::odds
