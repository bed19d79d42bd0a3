// The geometry of a field of hexes: names, neighbours, distances and lines.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/game/types.hpp"

namespace acies {

/// The sides of a hex, clockwise. The names fit pointy tops; with flat tops `north_west` is north.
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
/// With pointy tops, how far east of hex A1's centre a hex's centre is, in half hex widths.
constexpr int half_columns(Place hex) { return (2 * hex.x) + hex.y; }

/// With flat tops, the side that lies straight ahead of a heading that is a multiple of four.
constexpr Direction ahead(Heading heading) { return directions[((index(heading) / 4) + 5) % 6]; }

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

/// A field of hexes in lettered columns and numbered rows, with A1 in the north-west.
class HexGrid {
 public:
  /// Both have the same axial steps: a flat-topped field is the lattice turned 30 degrees
  /// clockwise.
  enum class Top : std::uint8_t {
    pointy,  ///< Every second row is shifted half a hex east, and may be one shorter.
    flat,    ///< Every second column is shifted half a hex south.
  };

  static constexpr int max_columns = 26;
  static constexpr int max_rows = 20;
  static constexpr std::size_t max_cells = 1024;

  HexGrid() = default;
  HexGrid(int columns, int rows, bool short_rows)
      : columns_(columns), rows_(rows), short_rows_(short_rows) {}
  HexGrid(int columns, int rows, Top top)
      : columns_(columns), rows_(rows), short_rows_(false), top_(top) {}

  [[nodiscard]] Top top() const { return top_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns_in(int row) const {
    return columns_ - (short_rows_ && row % 2 == 1 ? 1 : 0);
  }

  // Columns and rows count from 0. These three hold off the grid too.

  [[nodiscard]] Place at(int column, int row) const {
    return top_ == Top::flat ? place(column, row - half(column)) : place(column - half(row), row);
  }
  [[nodiscard]] int column(Place hex) const {
    return top_ == Top::flat ? hex.x : hex.x + half(hex.y);
  }
  [[nodiscard]] int row(Place hex) const { return top_ == Top::flat ? hex.y + half(hex.x) : hex.y; }

  [[nodiscard]] bool contains(Place hex) const {
    const int across = column(hex);
    const int down = row(hex);
    return down >= 0 && down < rows_ && across >= 0 && across < columns_in(down);
  }
  /// A number below `max_cells` that no other hex of the same grid has.
  static constexpr std::size_t cell(Place hex) {
    return ((static_cast<std::size_t>(hex.y) % 32) * 32) + (static_cast<std::size_t>(hex.x) % 32);
  }

  /// "G5".
  [[nodiscard]] std::string name(Place hex) const;
  /// The hex of that name, if it is on the grid.
  [[nodiscard]] std::optional<Place> find(std::string_view name) const;

 private:
  /// Rounds down, for negative numbers too.
  static constexpr int half(int number) { return (number - (number < 0 ? 1 : 0)) / 2; }

  int columns_ = 0;
  int rows_ = 0;
  bool short_rows_ = true;
  Top top_ = Top::pointy;
};

}  // namespace acies
