// A table's squares of ground, as a bit for each in rows.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "core/board/table_map.hpp"
#include "core/rules/odds/table/bases.hpp"

namespace acies::odds {

/// An upright rectangle, edges included.
struct Box {
  int west = 0;
  int north = 0;
  int east = 0;
  int south = 0;

  /// Round a line, with a margin across and a margin down.
  static constexpr Box around(Place from, Place to, int across, int down) {
    return {std::min(from.x, to.x) - across, std::min(from.y, to.y) - down,
            std::max(from.x, to.x) + across, std::max(from.y, to.y) + down};
  }
};

class SquareSet {
 public:
  void add(int column, int row) {
    rows_[static_cast<std::size_t>(row)] |= std::uint64_t{1} << static_cast<unsigned>(column);
    columns_ |= rows_[static_cast<std::size_t>(row)];
  }

  /// Whether `test` passes any square that a box meets, trying them row by row.
  template <typename Test>
  bool any(const Box& box, const Test& test) const {
    const std::uint64_t span =
        (std::uint64_t{2} << square(box.east)) - (std::uint64_t{1} << square(box.west - 1));
    if ((columns_ & span) == 0) return false;
    for (std::size_t row = square(box.north - 1); row <= square(box.south); ++row) {
      for (std::uint64_t bits = rows_[row] & span; bits != 0; bits &= bits - 1) {
        constexpr int half = base_width / 2;
        const Place centre = place((std::countr_zero(bits) * base_width) + half,
                                   (static_cast<int>(row) * base_width) + half);
        if (test(Block{centre, {base_width, 0}, {0, base_width}})) return true;
      }
    }
    return false;
  }
  [[nodiscard]] bool any(const Box& box) const {
    return any(box, [](const Block& /*square*/) { return true; });
  }

 private:
  static constexpr std::size_t square(int length) {
    return static_cast<unsigned>(std::clamp(length, 0, TableMap::max_size - 1)) / base_width;
  }

  std::array<std::uint64_t, TableMap::max_size / base_width> rows_{};
  std::uint64_t columns_ = 0;  ///< Those with any square.
};

/// The squares that matter to a move or a shot.
struct Squares {
  Squares() = default;
  explicit Squares(const TableMap& map);

  [[nodiscard]] Ground ground(Place at) const {
    const auto column = static_cast<unsigned>(at.x) / base_width;
    const auto row = static_cast<unsigned>(at.y) / base_width;
    return column < side && row < side ? grounds[row][column] : Ground::clear;
  }

  static constexpr std::size_t side = TableMap::max_size / base_width;

  std::array<std::array<Ground, side>, side> grounds{};
  std::array<SquareSet, gaits.size()> closed;
  SquareSet slow;
  std::array<SquareSet, 2> opaque;  ///< On the level, and to or from a hill.
};

}  // namespace acies::odds
