// The geometry of a field of hexes: names, neighbours, distances and lines.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/game/types.hpp"

namespace acies {

/// The sides of a pointy-topped hex, clockwise.
enum class Direction : std::uint8_t { north_east, east, south_east, south_west, west, north_west };

inline constexpr std::array<Direction, 6> directions{Direction::north_east, Direction::east,
                                                     Direction::south_east, Direction::south_west,
                                                     Direction::west,       Direction::north_west};

/// A set of a hex's sides, one bit for each direction.
using Sides = std::uint8_t;

constexpr Sides side_bit(Direction direction) {
  return static_cast<Sides>(1U << static_cast<unsigned>(direction));
}
constexpr Direction opposite(Direction direction) {
  return directions[(static_cast<std::size_t>(direction) + 3) % 6];
}
constexpr Place neighbour(Place hex, Direction direction) {
  constexpr std::array<Place, 6> steps{{{1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}}};
  const Place step = steps[static_cast<std::size_t>(direction)];
  return {static_cast<std::int16_t>(hex.x + step.x), static_cast<std::int16_t>(hex.y + step.y)};
}
constexpr int distance(Place from, Place to) {
  const auto size = [](int value) { return value < 0 ? -value : value; };
  const int across = to.x - from.x;
  const int down = to.y - from.y;
  return (size(across) + size(down) + size(across + down)) / 2;
}
/// How far east of hex A1's centre a hex's centre is, in half hex widths. Its row is `y`.
constexpr int half_columns(Place hex) { return (2 * hex.x) + hex.y; }

/// The side of `from` that it shares with `to`, if they touch.
std::optional<Direction> direction_to(Place from, Place to);

/// How the line between two centres meets a third hex.
struct Crossing {
  bool inside = false;
  std::optional<Direction> along;  ///< The side that it runs along.
};
Crossing crossing(Place from, Place to, Place hex);

/// The side of `to` by which a line from `from` enters it; two sides when it enters at a corner.
Sides entry_sides(Place from, Place to);

/// Rows run north to south. Every second row is shifted half a hex east, and may be one shorter.
class HexGrid {
 public:
  static constexpr int max_columns = 26;
  static constexpr int max_rows = 20;
  static constexpr std::size_t max_cells = std::size_t{max_columns} * max_rows;

  HexGrid() = default;
  HexGrid(int columns, int rows, bool short_rows)
      : columns_(columns), rows_(rows), short_rows_(short_rows) {}

  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns_in(int row) const {
    return columns_ - (short_rows_ && row % 2 == 1 ? 1 : 0);
  }
  /// Column and row count from 0.
  static constexpr Place at(int column, int row) {
    return {static_cast<std::int16_t>(column - (row / 2)), static_cast<std::int16_t>(row)};
  }
  static constexpr int column(Place hex) { return hex.x + (hex.y / 2); }
  [[nodiscard]] bool contains(Place hex) const {
    return hex.y >= 0 && hex.y < rows_ && column(hex) >= 0 && column(hex) < columns_in(hex.y);
  }
  /// A number below `max_cells` for a hex on the grid.
  static constexpr std::size_t cell(Place hex) {
    return (static_cast<std::size_t>(hex.y) * max_columns) + static_cast<std::size_t>(column(hex));
  }

  /// "G5".
  static std::string name(Place hex);
  /// The hex of that name, if it is on the grid.
  [[nodiscard]] std::optional<Place> find(std::string_view name) const;

 private:
  int columns_ = 0;
  int rows_ = 0;
  bool short_rows_ = true;
};

}  // namespace acies
