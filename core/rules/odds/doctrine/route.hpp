// The way to the enemy round water, cliffs and whatever else a unit cannot cross.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/game/school.hpp"
#include "core/rules/odds/battle.hpp"

namespace acies::odds {

/// Whether ground that a unit cannot enter lies on the straight way from it to another.
bool cut_off(const Battle& battle, PieceId unit, PieceId other);
/// Whether such ground is so close ahead of a base that it would be hard put to wheel.
bool noses_bank(const Battle& battle, PieceId unit, Pose pose);

/// How far each hex or square is from the nearest enemy, for one unit. Troops are ignored.
class Route {
 public:
  struct Leg {
    Place via;   ///< On the plane: where to head for.
    int length;  ///< All the way to the enemy.
  };

  Route(const Battle& battle, PieceId unit);

  [[nodiscard]] bool leads_from(Place at) const { return steps_[slot(cell_at(at))] != no_way; }
  [[nodiscard]] Leg from(Place at) const;
  [[nodiscard]] Work work() const { return work_; }

 private:
  static constexpr std::int16_t no_way = 30000;
  /// Enough for the largest table, and a border.
  static constexpr int side = 64;
  static constexpr std::size_t cells = std::size_t{side} * side;

  static std::size_t slot(Place cell);
  [[nodiscard]] Place cell_at(Place at) const;
  [[nodiscard]] Place centre(Place cell) const;
  [[nodiscard]] std::span<const Place> ways() const;

  const Battle& battle_;
  std::array<std::int16_t, cells> steps_;
  Work work_ = 0;
};

}  // namespace acies::odds
