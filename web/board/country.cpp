#include "web/board/country.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace acies::web {
namespace {

/// Woods and hills come in clumps.
Terrain wilderness(Place cell, float x) {
  const auto y = static_cast<float>(cell.y);
  const float clump = (std::sin((x * 0.47F) + (y * 0.6F)) * std::cos((y * 0.83F) - (x * 0.19F))) +
                      Scatter(cell).next(-0.25F, 0.25F);
  if (clump > 0.25F) return Terrain::forest;
  return clump < -0.55F ? Terrain::hill : Terrain::clear;
}

int height_of(Terrain terrain) {
  if (terrain == Terrain::cliff) return 3;
  if (terrain == Terrain::hill || terrain == Terrain::steep) return 2;
  return is_salt(terrain) || terrain == Terrain::water || terrain == Terrain::ford ? 0 : 1;
}

}  // namespace

Scatter::Scatter(Place cell)
    : random_(mix(static_cast<std::uint16_t>(cell.x), static_cast<std::uint16_t>(cell.y))) {}

float Scatter::next() {
  constexpr std::uint32_t steps = 1U << 16U;
  return static_cast<float>(random_.below(steps)) / steps;
}

Country::Country(const Plane& plane) : plane_(plane) {
  std::array<std::optional<Terrain>, 4> alike;
  for (const Place cell : cells(2)) {
    const auto [edge, east, south] = nearest(cell);
    if ((east == 0) == (south == 0)) continue;
    auto& terrain = alike[south < 0 ? 0 : (east > 0 ? 1 : (south > 0 ? 2 : 3))];
    terrain = terrain.value_or(own_terrain(edge)) == own_terrain(edge) ? own_terrain(edge)
                                                                       : Terrain::clear;
  }
  for (std::size_t edge = 0; edge < verges_.size(); ++edge) {
    verges_[edge] = alike[edge].value_or(Terrain::clear);
    if (plane.table() != nullptr && plane.table()->beyond[edge] != Terrain::clear) {
      verges_[edge] = plane.table()->beyond[edge];
    }
  }
}

std::vector<Place> Country::cells(int rings) const {
  const TableMap* table = plane_.table();
  if (table == nullptr) return plane_.lattice().hexes(rings);
  std::vector<Place> all;
  for (int row = -rings; row < table->rows() + rings; ++row) {
    for (int column = -rings; column < table->columns() + rings; ++column) {
      all.push_back(place(column, row));
    }
  }
  return all;
}

bool Country::on_board(Place cell) const { return nearest(cell).cell == cell; }

ImVec2 Country::bend(ImVec2 point) const {
  const ImVec2 off = point - Rect{point, point}.pushed_into(plane_.bounds()).min;
  const auto outward = [](float out, float along) {
    const float wave = std::sin(along * 0.63F) + (0.5F * std::sin((along * 1.37F) + 2));
    return std::abs(out) < 1e-3F ? 0 : std::copysign(0.45F + (0.2F * wave), out);
  };
  return {outward(off.x, point.y), outward(off.y, point.x)};
}

ImVec2 Country::centre(Place cell) const {
  if (plane_.table() == nullptr) return plane_.point(cell);
  const ImVec2 point = (ImVec2(cell.x, cell.y) + ImVec2{0.5F, 0.5F}) * (plane_.flipped() ? -1 : 1);
  return point + bend(point);
}

Place Country::cell_at(ImVec2 point) const {
  if (plane_.table() == nullptr) return plane_.place_at(point);
  point = (point - bend(point)) * (plane_.flipped() ? -1 : 1);
  return place(static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y)));
}

Country::Nearest Country::nearest(Place cell) const {
  if (const TableMap* table = plane_.table()) {
    const Place edge = place(std::clamp<int>(cell.x, 0, table->columns() - 1),
                             std::clamp<int>(cell.y, 0, table->rows() - 1));
    return {edge, cell.x - edge.x, cell.y - edge.y};
  }
  const HexGrid& grid = plane_.hexes()->grid;
  const int row = std::clamp(grid.row(cell), 0, grid.rows() - 1);
  const int wanted =
      grid.top() == HexGrid::Top::flat ? grid.column(cell) : (half_columns(cell) - (row & 1)) / 2;
  const int column = std::clamp(wanted, 0, grid.columns_in(row) - 1);
  return {grid.at(column, row), wanted - column, grid.row(cell) - row};
}

Terrain Country::own_terrain(Place cell) const {
  if (plane_.table() == nullptr) return plane_.terrain(cell);
  // A cliff is drawn along the sides of hexes, which a square lacks.
  const Terrain terrain = plane_.table()->square(cell.x, cell.y);
  return terrain == Terrain::cliff ? Terrain::steep : terrain;
}

Terrain Country::terrain(Place cell) const {
  const auto [near, east, south] = nearest(cell);
  Terrain edge = own_terrain(near);
  if (near == cell) return edge;

  const bool table = plane_.table() != nullptr;
  int remoteness = table ? std::max(std::abs(east), std::abs(south)) : distance(cell, near);
  const int farthest = remoteness;
  for (const auto& [out, verge] : {std::pair{std::abs(south), verges_[south < 0 ? 0 : 2]},
                                   std::pair{std::abs(east), verges_[east > 0 ? 1 : 3]}}) {
    if (out == 0 || verge == Terrain::clear || verge == Terrain::cliff) continue;
    if (is_salt(verge))
      return out == 1 && !is_salt(edge) ? Terrain::coastline : (table ? Terrain::sea : verge);
    // A river or a ridge along an edge is a strip, with more country on its far side.
    const bool river = verge == Terrain::water || verge == Terrain::ford;
    const int breadth =
        river ? (edge == Terrain::clear ? 2 : 1) : (Scatter(near).next() < 0.5F ? 1 : 2);
    if (out <= breadth) return river ? Terrain::water : verge;
    remoteness = std::min(remoteness, out - breadth);
    edge = Terrain::clear;
  }
  if (edge == Terrain::ford) return Terrain::water;
  if (is_salt(edge) || edge == Terrain::water || edge == Terrain::cliff) return edge;
  // It keeps clear of the field, so that nobody takes it for part of that.
  if (remoteness < 2 || farthest >= rings()) return Terrain::clear;
  const bool pointy = !table && plane_.hexes()->grid.top() == HexGrid::Top::pointy;
  return wilderness(
      cell, static_cast<float>(pointy ? half_columns(cell) : 2 * cell.x) * (table ? 0.6F : 1));
}

Sides Country::ramparts(Place cell) const {
  return plane_.hexes() != nullptr && on_board(cell) ? (*plane_.hexes())[cell].ramparts : 0;
}

Sides Country::brinks(Place hex) const {
  if (plane_.hexes() == nullptr) return 0;
  const HexMap& map = *plane_.hexes();
  Sides sides = 0;
  for (const Direction direction : directions) {
    const Place other = neighbour(hex, direction);
    const bool drawn = map.grid.contains(hex) && (map[hex].cliffs & side_bit(direction)) != 0;
    const bool runs_on = !(map.grid.contains(hex) && map.grid.contains(other)) &&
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
