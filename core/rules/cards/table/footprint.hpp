// The ground that a base covers, with quicker answers than those for any four corners.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/board/table.hpp"
#include "core/rules/cards/setup.hpp"

namespace acies::cards {

/// A heading's sine and cosine.
struct Slope {
  int sine = 0;
  int cosine = 0;
};

/// Two whole turns, so that a difference of headings needs no remainder.
inline constexpr std::array<Slope, 48> slopes = [] {
  std::array<Slope, 48> all{};
  for (std::size_t steps = 0; steps < all.size(); ++steps) {
    const auto heading = static_cast<Heading>(steps % 24);
    all[steps] = {sine(heading), cosine(heading)};
  }
  return all;
}();

/// Of `heading`, as seen by one who faces `from`.
constexpr Slope slope_of(Heading heading, Heading from = Heading::north) {
  return slopes[index(heading) + 24 - index(from)];
}

/// Corners are rounded alike on either side of the centre, so a base is a true parallelogram. Its
/// answers are exactly those of `meet` and `overlap` for its `quad`.
class Footprint {
 public:
  /// `depth` is a whole number of inches, up to six.
  constexpr Footprint(Pose pose, int depth)
      : centre_(pose.at),
        front_(fronts[static_cast<std::size_t>(depth / inch)][index(pose.heading)]) {}

  [[nodiscard]] constexpr Quad quad() const {
    const auto corner = [this](Place offset, int sign) {
      return place(centre_.x + (sign * offset.x), centre_.y + (sign * offset.y));
    };
    return {{corner(front_.left, 1), corner(front_.right, 1), corner(front_.left, -1),
             corner(front_.right, -1)}};
  }
  /// How far it extends from its centre, to the east and to the south.
  [[nodiscard]] Place extent() const {
    return place(std::max(std::abs(front_.left.x), std::abs(front_.right.x)),
                 std::max(std::abs(front_.left.y), std::abs(front_.right.y)));
  }

  /// Edges included.
  [[nodiscard]] bool covers(Place point) const;
  [[nodiscard]] bool overlaps(const Footprint& other) const;
  /// Whether a line, which may be of no length, has a point strictly inside.
  [[nodiscard]] bool crossed_by(Place start, Place end) const;

 private:
  /// The front corners, from the centre.
  struct Front {
    Place left;
    Place right;
  };
  struct Arrow {
    Wide x;
    Wide y;

    [[nodiscard]] Wide across(Arrow other) const { return (x * other.y) - (y * other.x); }
  };

  /// By depth in inches, and then by heading.
  static constexpr auto fronts = [] {
    std::array<std::array<Front, 24>, 7> all{};
    for (std::size_t depth = 0; depth < all.size(); ++depth) {
      for (std::size_t heading = 0; heading < all[depth].size(); ++heading) {
        const Pose pose{{0, 0}, static_cast<Heading>(heading)};
        const int half = static_cast<int>(depth) * inch / 2;
        all[depth][heading] = {point_at(pose, -base_width / 2, half),
                               point_at(pose, base_width / 2, half)};
      }
    }
    return all;
  }();

  [[nodiscard]] Arrow to(Place point) const { return {point.x - centre_.x, point.y - centre_.y}; }
  [[nodiscard]] std::array<Arrow, 2> edges() const;
  /// Half the width of its shadow across `line`, times that line's length.
  [[nodiscard]] Wide shadow(Arrow line) const;

  Place centre_;
  Front front_;
};

}  // namespace acies::cards
