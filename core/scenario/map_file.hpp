// The `[map]` table of a scenario on hexes.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/board/hex_map.hpp"
#include "core/scenario/entry.hpp"

namespace acies {

/// False if the rows are too wrong for anything to be placed on them. A flat-topped map has no
/// short rows, and nothing on its hex sides.
bool read_map(const Entry& table, HexMap& map, HexGrid::Top top = HexGrid::Top::pointy);

/// What faults call the cells of a map.
struct CellWords {
  std::string_view one;
  std::string_view many;
};
/// The letters of terrain alone.
bool read_rows(const Entry& entry, HexGrid::Top top, const CellWords& cell, HexMap& map);

/// The hex that a value names.
std::optional<Place> read_hex(const Entry& entry, const HexGrid& grid);

std::string write_map(const HexMap& map);

}  // namespace acies
