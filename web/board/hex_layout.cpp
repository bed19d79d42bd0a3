#include "web/board/hex_layout.hpp"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>

namespace acies::web {
namespace {

constexpr float hex_radius = std::numbers::inv_sqrt3_v<float>;
constexpr float row_pitch = 1.5F * hex_radius;

/// Side `i` of `directions` runs from corner `i` to the next.
constexpr std::array<ImVec2, 6> corner_offsets{{{0, -hex_radius},
                                                {0.5F, -hex_radius / 2},
                                                {0.5F, hex_radius / 2},
                                                {0, hex_radius},
                                                {-0.5F, hex_radius / 2},
                                                {-0.5F, -hex_radius / 2}}};

}  // namespace

HexLayout::HexLayout(HexGrid grid, bool flipped)
    : grid_(grid),
      east_((grid.top() == HexGrid::Top::flat ? ImVec2{row_pitch, 0.5F} : ImVec2{1, 0}) *
            (flipped ? -1 : 1)) {}

ImVec2 HexLayout::laid(ImVec2 pointy) const {
  return east_ * pointy.x + right_of(east_) * pointy.y;
}

std::vector<Place> HexLayout::hexes(int rings) const {
  std::vector<Place> all;
  for (int row = -rings; row < grid_.rows() + rings; ++row) {
    for (int column = -rings; column < grid_.columns_in(row & 1) + rings; ++column) {
      all.push_back(grid_.at(column, row));
    }
  }
  return all;
}

ImVec2 HexLayout::centre(Place hex) const {
  return laid({static_cast<float>(half_columns(hex)) / 2, static_cast<float>(hex.y) * row_pitch});
}

Place HexLayout::hex_at(ImVec2 point) const {
  const float r = dot(point, right_of(east_)) / row_pitch;
  const float q = dot(point, east_) - (r / 2);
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
  for (ImVec2& point : points) point = centre(hex) + laid(point * size);
  return points;
}

std::array<ImVec2, 2> HexLayout::side(Place hex, Direction direction) const {
  const auto points = corners(hex);
  const auto first = static_cast<std::size_t>(direction);
  return {points[first], points[(first + 1) % points.size()]};
}

Rect HexLayout::bounds(Place hex) const {
  const bool flat = grid_.top() == HexGrid::Top::flat;
  return Rect::around(centre(hex), flat ? ImVec2{2 * hex_radius, 1} : ImVec2{1, 2 * hex_radius});
}

Rect HexLayout::bounds() const {
  Rect all = bounds(grid_.at(0, 0));
  for (const Place hex : hexes()) all = all.with(bounds(hex));
  return all;
}

std::array<ImVec2, 2> HexLayout::divider(int half_columns) const {
  const float x = east_.x * static_cast<float>(half_columns) / 2;
  const Rect all = bounds();
  return {{{x, all.min.y}, {x, all.max.y}}};
}

}  // namespace acies::web
