#include "web/board/country.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace acies::web {
namespace {

Place nearest_on(const HexGrid& grid, Place hex) {
  const int row = std::clamp<int>(hex.y, 0, grid.rows() - 1);
  const int column = (half_columns(hex) - (row & 1)) / 2;
  return grid.at(std::clamp(column, 0, grid.columns_in(row) - 1), row);
}

/// Woods and hills come in clumps, clear of the field so that nobody takes them for part of it.
Terrain wilderness(Place hex, int remoteness) {
  if (remoteness < 2 || remoteness >= Country::rings) return Terrain::clear;
  const auto x = static_cast<float>(half_columns(hex));
  const auto y = static_cast<float>(hex.y);
  const float clump = (std::sin((x * 0.47F) + (y * 0.6F)) * std::cos((y * 0.83F) - (x * 0.19F))) +
                      Scatter(hex).next(-0.25F, 0.25F);
  if (clump > 0.25F) return Terrain::forest;
  return clump < -0.55F ? Terrain::hill : Terrain::clear;
}

int height_of(Terrain terrain) {
  if (terrain == Terrain::cliff) return 3;
  if (terrain == Terrain::hill || terrain == Terrain::steep) return 2;
  return is_salt(terrain) || terrain == Terrain::water || terrain == Terrain::ford ? 0 : 1;
}

}  // namespace

Scatter::Scatter(Place hex)
    : random_(mix(static_cast<std::uint16_t>(hex.x), static_cast<std::uint16_t>(hex.y))) {}

float Scatter::next() {
  constexpr std::uint32_t steps = 1U << 16U;
  return static_cast<float>(random_.below(steps)) / steps;
}

Terrain Country::terrain(Place hex) const {
  if (map_.grid.contains(hex)) return map_[hex].terrain;
  const Place nearest = nearest_on(map_.grid, hex);
  const Terrain edge = map_[nearest].terrain;
  if (edge == Terrain::ford) return Terrain::water;
  if (is_salt(edge) || edge == Terrain::water || edge == Terrain::cliff) return edge;
  return wilderness(hex, distance(hex, nearest));
}

Sides Country::ramparts(Place hex) const {
  return map_.grid.contains(hex) ? map_[hex].ramparts : 0;
}

Sides Country::brinks(Place hex) const {
  Sides sides = 0;
  for (const Direction direction : directions) {
    const Place other = neighbour(hex, direction);
    const bool drawn = map_.grid.contains(hex) && (map_[hex].cliffs & side_bit(direction)) != 0;
    const bool runs_on = !(map_.grid.contains(hex) && map_.grid.contains(other)) &&
                         terrain(hex) == Terrain::cliff && is_salt(terrain(other));
    if (!drawn && !runs_on) continue;
    const int drop = height_of(terrain(hex)) - height_of(terrain(other));
    // Between equals, the cliff faces south or east.
    const bool first = other.y > hex.y || direction == Direction::east;
    if (drop > 0 || (drop == 0 && first)) sides |= side_bit(direction);
  }
  return sides;
}

}  // namespace acies::web
