// An open table: its size, its ground, and how its system measures it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/table.hpp"
#include "core/board/terrain.hpp"

namespace acies {

/// How a system turns the table's units into what people read and type.
struct Measure {
  std::string_view word;    ///< "in", "mm".
  int units = 1;            ///< In one of those: a power of ten.
  bool from_south = false;  ///< Written places count northwards from the south edge.

  /// "7.5".
  [[nodiscard]] std::string number(int length) const;
  /// "7.5 in".
  [[nodiscard]] std::string text(int length) const;
  /// The length that a plain decimal number gives, if that is a whole number of units.
  [[nodiscard]] std::optional<int> read(std::string_view digits) const;
};

class TableMap {
 public:
  /// The longest side, which leaves room in a `Place` for any move from the table's edge.
  static constexpr int max_size = 24000;

  int width = 0;
  int depth = 0;
  int base_width = 0;  ///< Of every unit's base, and the side of a square of ground.
  Measure measure;
  /// Squares of ground, row by row from the north-west; empty if all is open.
  std::vector<Terrain> squares;
  /// What lies off the north, east, south and west edges, for the picture alone. Open ground
  /// stands for more of the same.
  std::array<Terrain, 4> beyond{};
  std::vector<MapLabel> labels;

  [[nodiscard]] int columns() const { return (width + base_width - 1) / base_width; }
  [[nodiscard]] int rows() const { return (depth + base_width - 1) / base_width; }
  /// Open ground off the table.
  [[nodiscard]] Terrain square(int column, int row) const;
  [[nodiscard]] Terrain terrain(Place point) const;

  /// Edges included.
  [[nodiscard]] bool contains(Place point) const {
    return point.x >= 0 && point.x <= width && point.y >= 0 && point.y <= depth;
  }
  [[nodiscard]] bool contains(const Quad& shape) const;

  /// Turns a place into the axes in which it is written, and back.
  [[nodiscard]] Place written(Place point) const {
    return measure.from_south ? place(point.x, depth - point.y) : point;
  }
  /// "26x22.5", in the system's measure and axes.
  [[nodiscard]] std::string name(Place point) const;
  /// The point of that name, if it is on the table.
  [[nodiscard]] std::optional<Place> find(std::string_view name) const;
};

}  // namespace acies
