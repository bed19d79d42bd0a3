// Quick, rough measures on the plane of `on_plane`, for judgement and never for a rule.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "core/board/table.hpp"

namespace acies::odds {

/// No two units in contact have centres further apart.
inline constexpr int touching = 600;

/// Within three parts in a hundred.
inline int rough_length(Place from, Place to) {
  const int across = std::abs(to.x - from.x);
  const int down = std::abs(to.y - from.y);
  const int longer = std::max(across, down);
  return std::max(longer, ((7 * longer) + (4 * std::min(across, down))) >> 3);
}

struct Offset {
  int right = 0;
  int ahead = 0;

  /// How many eighths of a circle lie between straight ahead and this, rounded down.
  [[nodiscard]] int eighths() const {
    const int aside = std::abs(right);
    return ahead >= aside ? 0 : ahead > 0 ? 1 : ahead > -aside ? 2 : 3;
  }
  /// Within 60 degrees of straight ahead, or very nearly.
  [[nodiscard]] bool in_arc() const { return 9 * ahead >= 5 * std::abs(right); }
};

/// Where things lie as seen from one pose.
class Viewpoint {
 public:
  explicit Viewpoint(Pose pose)
      : at_(pose.at),
        across_(cosine(pose.heading) * 1024 / unity),
        along_(sine(pose.heading) * 1024 / unity) {}

  [[nodiscard]] Place at() const { return at_; }
  [[nodiscard]] Offset sees(Place point) const {
    const int east = point.x - at_.x;
    const int south = point.y - at_.y;
    return {((east * across_) + (south * along_)) >> 10,
            ((east * along_) - (south * across_)) >> 10};
  }

 private:
  Place at_;
  int across_;
  int along_;
};

}  // namespace acies::odds
