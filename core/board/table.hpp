// The geometry of an open table, in whole numbers. Each system has its own unit of length.
#pragma once

#include <array>
#include <cstdint>

#include "core/game/types.hpp"

namespace acies {

/// A squared length, or a length times `unity`.
using Wide = std::int64_t;

/// What `sine` and `cosine` count as 1.
inline constexpr int unity = 10000;

/// By heading, and on for a quarter turn more, which makes the cosines.
inline constexpr std::array<int, 30> sines{0,     2588,  5000,   7071,  8660,  9659,  10000, 9659,
                                           8660,  7071,  5000,   2588,  0,     -2588, -5000, -7071,
                                           -8660, -9659, -10000, -9659, -8660, -7071, -5000, -2588,
                                           0,     2588,  5000,   7071,  8660,  9659};

constexpr int sine(Heading heading) { return sines[index(heading)]; }
constexpr int cosine(Heading heading) { return sines[index(heading) + 6]; }

/// `scaled` over `unity`, to the nearest whole number, with halves away from zero.
constexpr int rounded(Wide scaled) {
  return static_cast<int>((scaled + (scaled < 0 ? -unity / 2 : unity / 2)) / unity);
}

/// The point so far to the right of a pose and so far ahead of it (OT-4, TR-4).
constexpr Place point_at(Pose pose, int right, int ahead) {
  const Wide across = cosine(pose.heading);
  const Wide along = sine(pose.heading);
  return place(pose.at.x + rounded((right * across) + (ahead * along)),
               pose.at.y + rounded((right * along) - (ahead * across)));
}

/// Where a point lies as seen from a pose, times `unity`.
struct Bearing {
  Wide right = 0;
  Wide ahead = 0;
};

constexpr Bearing bearing(Pose pose, Place point) {
  const Wide east = point.x - pose.at.x;
  const Wide south = point.y - pose.at.y;
  return {.right = (east * cosine(pose.heading)) + (south * sine(pose.heading)),
          .ahead = (east * sine(pose.heading)) - (south * cosine(pose.heading))};
}

constexpr Wide squared(Wide length) { return length * length; }
constexpr Wide squared_distance(Place from, Place to) {
  return squared(to.x - from.x) + squared(to.y - from.y);
}
/// Rounded down.
int square_root(Wide square);
/// The heading nearest to the line between two points; north if they are one. Of two that are as
/// near it takes the one nearer to north or south, so that mirror images agree.
Heading heading_towards(Place from, Place to);

/// A convex shape of four corners in order. Corners may coincide, which makes a line or a point.
struct Quad {
  std::array<Place, 4> corners;

  static constexpr Quad point(Place at) { return {{at, at, at, at}}; }
  static constexpr Quad line(Place from, Place to) { return {{from, to, to, from}}; }
  /// From `back` to `front` ahead of a pose, and `half_width` to each side. The corners are front
  /// left, front right, back right and back left.
  static constexpr Quad about(Pose pose, int half_width, int back, int front) {
    return {{point_at(pose, -half_width, front), point_at(pose, half_width, front),
             point_at(pose, half_width, back), point_at(pose, -half_width, back)}};
  }
};

// All of these are exact.

/// Whether two shapes share any point, edges included.
bool meet(const Quad& one, const Quad& other);
/// Whether they still meet when the edges are left out: touching is not overlap. A line or a point
/// overlaps a shape if it has a point strictly inside.
bool overlap(const Quad& one, const Quad& other);
/// Whether the gap between them is `distance` or less.
bool within(const Quad& one, const Quad& other, int distance);

/// The square of a gap, as a fraction that can be compared exactly.
struct Gap {
  Wide over = 0;
  Wide under = 1;

  /// Rounded down.
  [[nodiscard]] int length() const { return square_root(over / under); }
  friend bool operator<(Gap one, Gap other);
};

/// The shortest distance between two shapes; nothing if they meet.
Gap gap(const Quad& one, const Quad& other);

}  // namespace acies
