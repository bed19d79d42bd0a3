// The `[map]` table of a scenario on an open table, and the points and facings of its pieces.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/board/facing.hpp"
#include "core/board/table_map.hpp"
#include "core/scenario/entry.hpp"

namespace acies {

enum class Ground : std::uint8_t {
  open,     ///< `width` and `depth` give the size, and the map comes with their defaults.
  squares,  ///< `rows` draws the ground, a base's width to a letter.
};

/// `map` comes with its measure and base width. False if nothing can be placed on it.
bool read_table(const Entry& table, Ground ground, TableMap& map);
/// The point that a value names: "26x22.5", or with a comma, spaces or the measure's word.
std::optional<Place> read_point(const Entry& entry, const TableMap& map);

std::string write_table(const TableMap& map);

/// A number, or a point of the compass. Gives `fallback` if the value is absent or wrong.
Heading read_facing(const Entry& entry, Facings facings, Heading fallback);

}  // namespace acies
