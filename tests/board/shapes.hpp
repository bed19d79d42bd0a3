// Floating-point geometry, as a second opinion on the table's whole numbers.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/board/table.hpp"

namespace acies::tests {

/// Less than any gap between shapes with whole-number corners, and more than any rounding error.
inline constexpr double hair = 1e-7;

/// The gap between two shapes, or minus the least push that would part them. One may be a line.
inline double separation(const Quad& one, const Quad& other) {
  double widest = -std::numeric_limits<double>::max();
  double nearest = std::numeric_limits<double>::max();
  for (const auto& [own, far] : {std::pair(one, other), std::pair(other, one)}) {
    for (std::size_t side = 0; side < 4; ++side) {
      const Place from = own.corners.at(side);
      const Place to = own.corners.at((side + 1) % 4);
      const double length = std::hypot(to.x - from.x, to.y - from.y);
      if (length < hair) continue;
      const double east = (to.x - from.x) / length;
      const double south = (to.y - from.y) / length;
      const auto off = [&](Place at) {
        return ((at.x - from.x) * south) - ((at.y - from.y) * east);
      };
      const auto [own_low, own_high] = std::ranges::minmax(own.corners, {}, off);
      const auto [far_low, far_high] = std::ranges::minmax(far.corners, {}, off);
      widest = std::max({widest, off(far_low) - off(own_high), off(own_low) - off(far_high)});
      for (const Place at : far.corners) {
        const double along = ((at.x - from.x) * east) + ((at.y - from.y) * south);
        nearest = std::min(nearest, std::hypot(off(at), along - std::clamp(along, 0.0, length)));
      }
    }
  }
  return widest > hair ? nearest : widest;
}

}  // namespace acies::tests
