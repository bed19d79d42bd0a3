// A field of hexes as flat tables, in which a step to a neighbour is an addition.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "core/board/hex_map.hpp"
#include "core/rules/odds/troop.hpp"

namespace acies::odds {

/// The steps to a hex's neighbours, clockwise from north.
inline constexpr auto hex_steps = [] {
  std::array<Place, 6> steps{};
  for (std::size_t side = 0; side < 6; ++side) {
    steps[side] = neighbour({0, 0}, ahead(static_cast<Heading>(4 * side)));
  }
  return steps;
}();

/// The hexside that a heading faces.
constexpr std::size_t hexside(Heading heading) { return index(heading) / 4; }

/// The hex next to a pose, `sides` hexsides to the right of straight ahead.
constexpr Place hex_towards(Pose pose, int sides) {
  const Place step = hex_steps[hexside(turned(pose.heading, 4 * sides))];
  return place(pose.at.x + step.x, pose.at.y + step.y);
}

/// Each hex, and each place in a rim round the field, has a cell.
struct Chart {
  static constexpr int column = HexGrid::max_rows + 2;
  static constexpr std::size_t cells = std::size_t{HexGrid::max_columns + 2} * column;
  /// The cost of a hex that cannot be entered.
  static constexpr std::uint8_t closed = 64;

  template <typename Value>
  using Table = std::array<Value, cells>;

  Chart() = default;
  explicit Chart(const HexMap& map);

  static constexpr std::size_t cell(Place hex) {
    const int at = ((hex.x + 1) * column) + hex.y + 1;
    return static_cast<std::size_t>(at);
  }

  Table<Place> hex{};
  Table<Action> move{};  ///< To that hex.
  Table<Ground> ground{};
  std::array<Table<std::uint8_t>, gaits.size()> cost{};  ///< Of stepping in.
  /// Eight bytes for each cell, which are 1 if a step into it costs 1, and 0 if not.
  std::array<Table<std::uint64_t>, gaits.size()> open{};
  /// By hexside: with no more points than this, a unit can afford no step that costs more than 1.
  std::array<Table<std::array<std::uint8_t, 6>>, gaits.size()> easy{};
};

/// Whether a hex can be reached from another by steps alone, facing a hexside.
constexpr bool lies_ahead(Place from, std::size_t side, Place to) {
  const int across = to.x - from.x;
  const int down = to.y - from.y;
  const Place left = hex_steps[side == 0 ? 5 : side - 1];
  const Place right = hex_steps[side == 5 ? 0 : side + 1];
  return std::min((across * right.y) - (down * right.x), (left.x * down) - (left.y * across)) >= 0;
}

/// Of turning on the spot by up to three hexsides (OD-10, OD-31).
constexpr int turn_cost(int sides, bool chariots) {
  return sides == 3 && !chariots ? 1 : sides < 0 ? -sides : sides;
}

/// What one movement point can do from a hexside, in the order in which ways are tried (OD-10).
struct Options {
  std::array<std::size_t, 3> steps;  ///< To add to a cell: ahead, half right and half left.
  std::array<std::size_t, 3> turns;  ///< The new hexside: right, left and about.
};

/// For all but chariots, and then for them. They cannot turn about (OD-31).
inline constexpr auto options_from = [] {
  std::array<std::array<Options, 6>, 2> all{};
  for (std::size_t side = 0; side < 6; ++side) {
    const auto step = [&](std::size_t sides) {
      return Chart::cell(hex_steps[(side + sides) % 6]) - Chart::cell({0, 0});
    };
    all[0][side] = {{step(0), step(1), step(5)}, {(side + 1) % 6, (side + 5) % 6, (side + 3) % 6}};
    all[1][side] = all[0][side];
    all[1][side].turns[2] = side;
  }
  return all;
}();

}  // namespace acies::odds
