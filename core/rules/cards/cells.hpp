// Numbers for the hexes of a field, such that each neighbour is a fixed step away.
#pragma once

#include <array>

#include "core/board/hex_grid.hpp"

namespace acies::cards {

/// The numbers take in a ring of hexes round the field, so a step from the field needs no check.
using Cell = std::size_t;

inline constexpr int cells_across = HexGrid::max_columns + 2;
inline constexpr Cell cell_count = Cell{cells_across} * (HexGrid::max_rows + 2);

template <typename Value>
using ByCell = std::array<Value, cell_count>;

/// What to add to a cell to go so far along both axes. Going back wraps round.
constexpr Cell cell_step(int x, int y) {
  const int step = (y * cells_across) + x;
  return static_cast<Cell>(step);
}
constexpr Cell cell_of(Place hex) { return cell_step(hex.x + 1, hex.y + 1); }
constexpr Cell next_cell(Cell cell, Direction direction) {
  const Place step = neighbour({0, 0}, direction);
  return cell + cell_step(step.x, step.y);
}

/// To each neighbour, in the order of `directions`.
inline constexpr std::array<Cell, 6> cell_steps = [] {
  std::array<Cell, 6> steps{};
  for (std::size_t side = 0; side < steps.size(); ++side) {
    steps[side] = next_cell(0, directions[side]);
  }
  return steps;
}();

}  // namespace acies::cards
