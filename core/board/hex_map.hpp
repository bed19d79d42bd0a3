// The ground of a hex battle: terrain, hex sides and place names.
#pragma once

#include <array>
#include <vector>

#include "core/board/hex_grid.hpp"
#include "core/board/terrain.hpp"

namespace acies {

struct HexCell {
  Terrain terrain = Terrain::clear;
  Sides cliffs = 0;    ///< Set on both hexes of a cliff side.
  Sides ramparts = 0;  ///< The sides of this hex that a rampart protects.
};

class HexMap {
 public:
  HexGrid grid;
  std::vector<MapLabel> labels;
  /// Lines from north to south that divide the field, as `half_columns`.
  std::vector<int> dividers;

  /// `hex` must be on the grid.
  [[nodiscard]] const HexCell& operator[](Place hex) const { return cells_[HexGrid::cell(hex)]; }
  [[nodiscard]] HexCell& operator[](Place hex) { return cells_[HexGrid::cell(hex)]; }

 private:
  std::array<HexCell, HexGrid::max_cells> cells_{};
};

}  // namespace acies
