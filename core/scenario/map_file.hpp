// The `[map]` table of a scenario on hexes.
#pragma once

#include <optional>
#include <string>

#include "core/board/hex_map.hpp"
#include "core/scenario/entry.hpp"

namespace acies {

/// False if the rows are too wrong for anything to be placed on them.
bool read_map(const Entry& table, HexMap& map);
/// The hex that a value names.
std::optional<Place> read_hex(const Entry& entry, const HexGrid& grid);

std::string write_map(const HexMap& map);

}  // namespace acies
