// Parallelograms, which bases and squares are, and quick exact tests of where they meet.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "core/board/table.hpp"

namespace acies::odds {

/// No edge is longer than a base is wide, so all that follows fits an `int`.
struct Block {
  Place at;  ///< Its centre.
  Place across;
  Place along;
};

constexpr int cross(Place one, Place other) { return (one.x * other.y) - (one.y * other.x); }
constexpr Place moved(Place point, Place by) { return place(point.x + by.x, point.y + by.y); }
constexpr Place way_between(Place from, Place to) { return place(to.x - from.x, to.y - from.y); }

/// The shifts of a block that leave its shadow, cast along an edge, touching another shape's. Two
/// shapes meet if the bands of all their edges hold the shift.
struct Band {
  Place edge;
  int low;  ///< Of twice the cross product of the edge and the shift.
  int high;

  [[nodiscard]] bool holds_zero() const { return low <= 0 && high >= 0; }
};

inline int shadow_of(Place edge, const Block& block) {
  return std::abs(cross(edge, block.across)) + std::abs(cross(edge, block.along));
}

inline Band band(Place edge, const Block& mover, const Block& other) {
  const int middle = 2 * cross(edge, way_between(mover.at, other.at));
  const int half = shadow_of(edge, mover) + shadow_of(edge, other);
  return {edge, middle - half, middle + half};
}

inline Band band(Place edge, const Block& mover, const Quad& other) {
  const int a = cross(edge, other.corners[0]);
  const int b = cross(edge, other.corners[1]);
  const int c = cross(edge, other.corners[2]);
  const int d = cross(edge, other.corners[3]);
  const int own = cross(edge, mover.at);
  const int half = shadow_of(edge, mover);
  return {edge, (2 * (std::min(std::min(a, b), std::min(c, d)) - own)) - half,
          (2 * (std::max(std::max(a, b), std::max(c, d)) - own)) + half};
}

/// Whether `test` passes the band of every edge of the two shapes.
template <typename Test>
bool all_bands(const Block& mover, const Block& other, const Test& test) {
  return test(band(mover.along, mover, other)) && test(band(mover.across, mover, other)) &&
         test(band(other.along, mover, other)) && test(band(other.across, mover, other));
}

template <typename Test>
bool all_bands(const Block& mover, const Quad& other, const Test& test) {
  const auto& [a, b, c, d] = other.corners;
  return test(band(way_between(a, b), mover, other)) &&
         test(band(way_between(b, c), mover, other)) && test(band(mover.along, mover, other)) &&
         test(band(mover.across, mover, other)) && test(band(way_between(c, d), mover, other)) &&
         test(band(way_between(d, a), mover, other));
}

/// As `meet`, for a `Block` or a small `Quad`.
template <typename Shape>
bool touches(const Block& block, const Shape& other) {
  return all_bands(block, other, [](const Band& each) { return each.holds_zero(); });
}

}  // namespace acies::odds
