// Where a base that goes straight ahead meets a shape, without trying every stride on the way.
#pragma once

#include <cstdint>
#include <cstdlib>

#include "core/rules/odds/table/bases.hpp"

namespace acies::odds {

/// Strides are counted from where the base stands. Each position is rounded (OT-7), so the true
/// line only says which strides are worth trying, and those are tried exactly.
class Lane {
 public:
  explicit Lane(const Base& base)
      : base_(base),
        core_(base.core_block()),
        way_(place(sine(base.pose.heading), -cosine(base.pose.heading))) {}

  /// False if the core cannot meet anything within `radius` of a point in so many strides.
  [[nodiscard]] bool passes(Place point, int radius, int strides) const {
    const Place to = way_between(core_.at, point);
    const int ahead = (to.x * way_.x) + (to.y * way_.y);
    const int half = (base_.half_depth + radius + (strides * stride / 2)) * unity;
    return std::max(std::abs(cross(way_, to)) - (((base_width / 2) + radius) * unity),
                    std::abs(ahead - (strides * stride / 2 * unity)) - half) <= 0;
  }

  /// The first stride from 1 to `last` at which the core meets a shape, or else `last` + 1.
  template <typename Shape>
  [[nodiscard]] int first_meeting(const Shape& shape, int last) const {
    int first = 1;
    Bands bands;
    const bool possible = all_bands(core_, shape, [&](const Band& each) {
      const Stretch may = stretch(each, 1);
      if (may.low > Wide{last} * may.rate || may.high < Wide{first} * may.rate) return false;
      if (may.low > Wide{first} * may.rate) {
        first = 1 + (static_cast<int>(may.low - 1) / may.rate);
      }
      bands.push_back(each);
      return true;
    });
    for (; possible && first <= last; ++first) {
      if (inside(bands, first)) return first;
      if (!roughly_inside(bands, first + 1, 1)) break;
    }
    return last + 1;
  }

  /// Whether the core meets a shape at every stride from `first` to `last`.
  [[nodiscard]] bool stays_in(const Quad& shape, int first, int last) const {
    Bands bands;
    all_bands(core_, shape, [&](const Band& each) {
      bands.push_back(each);
      return true;
    });
    if (!inside(bands, last)) return false;
    // All that lies between two strides that are well inside is inside.
    while (first < last && !roughly_inside(bands, last, -1)) {
      if (!inside(bands, --last)) return false;
    }
    for (; first < last && !roughly_inside(bands, first, -1); ++first) {
      if (!inside(bands, first)) return false;
    }
    return true;
  }

 private:
  using Bands = ShortList<Band, 6>;

  /// The strides that, times `rate`, lie between `low` and `high`.
  struct Stretch {
    Wide low;
    Wide high;
    int rate;
  };

  /// Where the true line is in a band that is widened (1) or narrowed (-1) by what rounding can do.
  [[nodiscard]] Stretch stretch(const Band& band, int widen) const {
    constexpr Wide scale = unity / (2 * stride);
    const int slack = widen * (std::abs(band.edge.x) + std::abs(band.edge.y));
    const Wide low = scale * (band.low - slack);
    const Wide high = scale * (band.high + slack);
    const int rate = cross(band.edge, way_);
    return {rate < 0 ? -high : low, rate < 0 ? -low : high, std::abs(rate)};
  }

  [[nodiscard]] bool roughly_inside(const Bands& bands, int strides, int widen) const {
    return std::ranges::all_of(bands, [&](const Band& each) {
      const Stretch span = stretch(each, widen);
      return span.low <= Wide{strides} * span.rate && Wide{strides} * span.rate <= span.high;
    });
  }

  [[nodiscard]] bool inside(const Bands& bands, int strides) const {
    const Place shift = point_at({{0, 0}, base_.pose.heading}, 0, strides * stride);
    return std::ranges::all_of(bands, [&](const Band& each) {
      const int twice = 2 * cross(each.edge, shift);
      return each.low <= twice && twice <= each.high;
    });
  }

  Base base_;
  Block core_;
  Place way_;  ///< Straight ahead, times `unity`.
};

}  // namespace acies::odds
