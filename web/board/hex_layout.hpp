// Where hexes lie in the world, in which neighbours are one unit apart and y runs down the screen.
#pragma once

#include <array>
#include <vector>

#include "core/board/hex_grid.hpp"
#include "web/render/geometry.hpp"

namespace acies::web {

class HexLayout {
 public:
  /// A flipped layout has north at the bottom.
  HexLayout(HexGrid grid, bool flipped);

  [[nodiscard]] const HexGrid& grid() const { return grid_; }
  /// Every hex of the grid, and of `rings` more rows and columns on each side.
  [[nodiscard]] std::vector<Place> hexes(int rings = 0) const;

  // These hold off the grid too.

  [[nodiscard]] ImVec2 centre(Place hex) const;
  [[nodiscard]] Place hex_at(ImVec2 point) const;
  /// Clockwise, for a hex shrunk to `size` of itself.
  [[nodiscard]] std::array<ImVec2, 6> corners(Place hex, float size = 1) const;
  /// The two ends of a side.
  [[nodiscard]] std::array<ImVec2, 2> side(Place hex, Direction direction) const;
  [[nodiscard]] Rect bounds(Place hex) const;

  /// Of the whole grid.
  [[nodiscard]] Rect bounds() const;
  /// The ends of one of `HexMap::dividers`.
  [[nodiscard]] std::array<ImVec2, 2> divider(int half_columns) const;

 private:
  [[nodiscard]] ImVec2 laid(ImVec2 pointy) const;

  HexGrid grid_;
  ImVec2 east_;  ///< Where the lattice's own east points, once turned for flat tops and flipped.
};

}  // namespace acies::web
