#include "web/board/hex_layout.hpp"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>

namespace acies::web {
namespace {

constexpr float radius = std::numbers::inv_sqrt3_v<float>;
constexpr float row_pitch = 1.5F * radius;

/// Side `i` of `directions` runs from corner `i` to the next.
constexpr std::array<ImVec2, 6> corner_offsets{{{0, -radius},
                                                {0.5F, -radius / 2},
                                                {0.5F, radius / 2},
                                                {0, radius},
                                                {-0.5F, radius / 2},
                                                {-0.5F, -radius / 2}}};

}  // namespace

HexLayout::HexLayout(HexGrid grid, bool flipped) : grid_(grid), sign_(flipped ? -1 : 1) {}

std::vector<Place> HexLayout::hexes(int rings) const {
  std::vector<Place> all;
  for (int row = -rings; row < grid_.rows() + rings; ++row) {
    // `HexGrid::at` rounds towards zero, which would shift the odd rows north of the grid.
    const int shift = (row - (row & 1)) / 2;
    for (int column = -rings; column < grid_.columns_in(row & 1) + rings; ++column) {
      all.push_back({static_cast<std::int16_t>(column - shift), static_cast<std::int16_t>(row)});
    }
  }
  return all;
}

ImVec2 HexLayout::centre(Place hex) const {
  return ImVec2{static_cast<float>(half_columns(hex)) / 2, static_cast<float>(hex.y) * row_pitch} *
         sign_;
}

Place HexLayout::hex_at(ImVec2 point) const {
  const float r = point.y * sign_ / row_pitch;
  const float q = (point.x * sign_) - (r / 2);
  // Rounds the three cube coordinates, and mends the one that moved most.
  float whole_q = std::round(q);
  float whole_r = std::round(r);
  const float whole_sum = std::round(q + r);
  const float off_q = std::abs(whole_q - q);
  const float off_r = std::abs(whole_r - r);
  const float off_sum = std::abs(whole_sum - q - r);
  if (off_q > off_r && off_q > off_sum) {
    whole_q = whole_sum - whole_r;
  } else if (off_r > off_sum) {
    whole_r = whole_sum - whole_q;
  }
  return {static_cast<std::int16_t>(whole_q), static_cast<std::int16_t>(whole_r)};
}

std::array<ImVec2, 6> HexLayout::corners(Place hex, float size) const {
  std::array<ImVec2, 6> points = corner_offsets;
  for (ImVec2& point : points) point = centre(hex) + point * (size * sign_);
  return points;
}

std::array<ImVec2, 2> HexLayout::side(Place hex, Direction direction) const {
  const auto points = corners(hex);
  const auto first = static_cast<std::size_t>(direction);
  return {points[first], points[(first + 1) % points.size()]};
}

Rect HexLayout::bounds(Place hex) const { return Rect::around(centre(hex), {1, 2 * radius}); }

Rect HexLayout::bounds() const {
  Rect all = bounds(grid_.at(0, 0));
  for (int row = 0; row < grid_.rows(); ++row) {
    all = all.with(bounds(grid_.at(grid_.columns_in(row) - 1, row)));
  }
  return all;
}

std::array<ImVec2, 2> HexLayout::divider(int half_columns) const {
  const float x = sign_ * static_cast<float>(half_columns) / 2;
  const Rect all = bounds();
  return {{{x, all.min.y}, {x, all.max.y}}};
}

}  // namespace acies::web
