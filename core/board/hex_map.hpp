// The ground of a hex battle: terrain, hex sides and place names.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/hex_grid.hpp"

namespace acies {

enum class Terrain : std::uint8_t {
  clear,
  hill,
  forest,
  ford,
  marsh,
  broken,
  camp,
  rampart,
  water,  ///< A river, lake or shore that nobody can enter.
  steep,
  coastline,  ///< Beach and surf.
  sea,
  cliff,  ///< The land at the top of a cliff.
};

struct TerrainWords {
  char letter;  ///< In a scenario's map.
  std::string_view name;
};

/// Indexed by `Terrain`.
inline constexpr std::array<TerrainWords, 13> terrain_words{{
    {'.', "open ground"},
    {'h', "hill"},
    {'F', "forest"},
    {'o', "ford"},
    {'m', "marsh"},
    {'b', "broken ground"},
    {'X', "camp"},
    {'R', "rampart"},
    {'w', "open water"},
    {'^', "steep hill"},
    {'=', "coastline"},
    {'~', "sea"},
    {'C', "cliff top"},
}};

struct HexCell {
  Terrain terrain = Terrain::clear;
  Sides cliffs = 0;    ///< Set on both hexes of a cliff side.
  Sides ramparts = 0;  ///< The sides of this hex that a rampart protects.
};

struct MapLabel {
  std::string text;
  Place at;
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
