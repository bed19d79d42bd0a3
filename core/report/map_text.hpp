// A field of hexes, or a table, drawn in characters.
#pragma once

#include <string>

#include "core/board/hex_map.hpp"
#include "core/board/table_map.hpp"
#include "core/game/view.hpp"

namespace acies {

/// A piece as the map shows it: "[HF4*]" is the first side's heavy foot, with four blocks and a
/// leader. The second side's pieces have round brackets.
std::string counter_text(const PieceView& piece);

/// Two lines for each row, the hexes' names and terrain above their pieces, and then a key.
std::string map_text(const HexMap& map, const View& view);

/// A rough plan, with each piece as the number by which actions name it.
std::string table_text(const TableMap& table, const View& view);

}  // namespace acies
