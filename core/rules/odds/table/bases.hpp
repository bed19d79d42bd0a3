// The shapes of a unit on a table, and the tests that need nothing but two of them.
#pragma once

#include <array>

#include "core/board/table.hpp"
#include "core/rules/odds/field.hpp"
#include "core/rules/odds/table/block.hpp"

namespace acies::odds {

inline constexpr int base_width = 400;  ///< Also one movement point (OT-1).
inline constexpr int stride = 10;       ///< A forward move is a whole number of these (OT-7).
inline constexpr int wheel_cost = 100;  ///< Of one step of 15 degrees.
inline constexpr int max_wheel = 24;    ///< In one order.

// No corner of a base is this far from its centre, nor any corner of a zone this far from its own.
inline constexpr int base_radius = 285;
inline constexpr int zone_radius = 228;

/// The shapes of OT-4 for one depth and heading, about the origin.
struct Footprint {
  Quad outline;
  Quad core;
  Quad reach;
  Quad zone;
  Place outline_across, outline_along;
  Place core_across, core_along;
  Place core_box;  ///< How far the core extends east and south.
};

inline constexpr auto footprints = [] {
  std::array<std::array<Footprint, 24>, 3> all{};
  for (std::size_t depth = 0; depth < all.size(); ++depth) {
    const int half = 100 + (50 * static_cast<int>(depth));
    for (std::size_t heading = 0; heading < 24; ++heading) {
      const Pose pose{{0, 0}, static_cast<Heading>(heading)};
      Footprint& each = all[depth][heading];
      each.outline = Quad::about(pose, 200, -half, half);
      each.core = Quad::about(pose, 195, 5 - half, half - 5);
      each.reach = Quad::about(pose, 190, half - 10, half + 20);
      each.zone = Quad::about(pose, 200, half, half + 200);
      each.outline_across = way_between(each.outline.corners[0], each.outline.corners[1]);
      each.outline_along = way_between(each.outline.corners[2], each.outline.corners[1]);
      each.core_across = way_between(each.core.corners[0], each.core.corners[1]);
      each.core_along = way_between(each.core.corners[2], each.core.corners[1]);
      const auto& [a, b, c, d] = each.core.corners;
      each.core_box = {std::max({a.x, b.x, c.x, d.x}), std::max({a.y, b.y, c.y, d.y})};
    }
  }
  return all;
}();

/// A unit's base (OT-3), with the shapes of OT-4.
struct Base {
  Pose pose;
  int half_depth = 100;  ///< One that `Troop::half_depth` gives.

  [[nodiscard]] constexpr const Footprint& footprint() const {
    return footprints[(static_cast<unsigned>(half_depth) / 50) - 2][index(pose.heading)];
  }
  [[nodiscard]] constexpr Quad placed(const Quad& shape) const {
    const auto& [a, b, c, d] = shape.corners;
    return {{moved(a, pose.at), moved(b, pose.at), moved(c, pose.at), moved(d, pose.at)}};
  }
  [[nodiscard]] constexpr Quad outline() const { return placed(footprint().outline); }
  [[nodiscard]] constexpr Quad core() const { return placed(footprint().core); }
  [[nodiscard]] constexpr Quad reach() const { return placed(footprint().reach); }
  [[nodiscard]] constexpr Quad zone() const { return placed(footprint().zone); }
  // Rounding is the same on opposite sides of the centre, so these two are exact.
  [[nodiscard]] constexpr Block outline_block() const {
    return {pose.at, footprint().outline_across, footprint().outline_along};
  }
  [[nodiscard]] constexpr Block core_block() const {
    return {pose.at, footprint().core_across, footprint().core_along};
  }

  /// After one step to the right (1) or left (-1), about the front corner on that side (OT-7).
  [[nodiscard]] constexpr Base wheeled(int way) const {
    const std::size_t corner = way > 0 ? 1 : 0;
    Base next{{pose.at, turned(pose.heading, way)}, half_depth};
    next.pose.at = way_between(next.footprint().outline.corners[corner],
                               moved(pose.at, footprint().outline.corners[corner]));
    return next;
  }
  [[nodiscard]] constexpr Base advanced(int length) const {
    return {{point_at(pose, 0, length), pose.heading}, half_depth};
  }

  /// OT-8.
  [[nodiscard]] bool in_contact_with(const Base& enemy) const {
    // No corner of a reach or a base is 300 from its centre.
    return squared_distance(pose.at, enemy.pose.at) <= squared(600) &&
           touches(enemy.outline_block(), reach());
  }
  /// The side of `defender` on which this base stands (OT-9), camps apart.
  [[nodiscard]] constexpr Aspect aspect_on(const Base& defender) const {
    const Wide ahead = bearing(defender.pose, point_at(pose, 0, half_depth)).ahead;
    const Wide line = Wide{unity} * (defender.half_depth - 20);
    return ahead > line ? Aspect::front : ahead < -line ? Aspect::rear : Aspect::flank;
  }
};

}  // namespace acies::odds
