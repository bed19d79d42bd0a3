// The shapes of a unit on a table, and the tests that need nothing but two of them.
#pragma once

#include "core/board/table.hpp"
#include "core/rules/odds/field.hpp"

namespace acies::odds {

inline constexpr int base_width = 400;  ///< Also one movement point (OT-1).
inline constexpr int stride = 10;       ///< A forward move is a whole number of these (OT-7).
inline constexpr int wheel_cost = 100;  ///< Of one step of 15 degrees.
inline constexpr int max_wheel = 24;    ///< In one order.

/// A unit's base (OT-3), with the shapes of OT-4.
struct Base {
  Pose pose;
  int half_depth = 0;

  [[nodiscard]] constexpr Quad outline() const {
    return Quad::about(pose, 200, -half_depth, half_depth);
  }
  [[nodiscard]] constexpr Quad core() const {
    return Quad::about(pose, 195, 5 - half_depth, half_depth - 5);
  }
  [[nodiscard]] constexpr Quad reach() const {
    return Quad::about(pose, 190, half_depth - 10, half_depth + 20);
  }
  [[nodiscard]] constexpr Quad zone() const {
    return Quad::about(pose, 200, half_depth, half_depth + 200);
  }

  /// After one step to the right (1) or left (-1), about the front corner on that side (OT-7).
  [[nodiscard]] constexpr Base wheeled(int way) const {
    const Place pivot = point_at(pose, 200 * way, half_depth);
    const Heading heading = turned(pose.heading, way);
    const Place arm = point_at({{0, 0}, heading}, 200 * way, half_depth);
    return {{place(pivot.x - arm.x, pivot.y - arm.y), heading}, half_depth};
  }

  /// OT-8.
  [[nodiscard]] bool in_contact_with(const Base& enemy) const {
    // No corner of a reach or a base is 300 from its centre.
    return squared_distance(pose.at, enemy.pose.at) <= squared(600) &&
           meet(reach(), enemy.outline());
  }
  /// The side of `defender` on which this base stands (OT-9), camps apart.
  [[nodiscard]] constexpr Aspect aspect_on(const Base& defender) const {
    const Wide ahead = bearing(defender.pose, point_at(pose, 0, half_depth)).ahead;
    const Wide line = Wide{unity} * (defender.half_depth - 20);
    return ahead > line ? Aspect::front : ahead < -line ? Aspect::rear : Aspect::flank;
  }
};

Base base_of(const Battle& battle, PieceId unit);

}  // namespace acies::odds
