#include "core/board/hex_grid.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <memory>

namespace acies {
namespace {

/// A hex is where these three measures of the offset from its centre are all between -1 and 1.
/// Each is 1 along the side in `high_side`, and -1 along the opposite one.
constexpr std::array<Direction, 3> high_side{Direction::north_east, Direction::east,
                                             Direction::south_east};

std::array<int, 3> measures(Place from, Place to) {
  const int q = to.x - from.x;
  const int r = to.y - from.y;
  return {q - r, (2 * q) + r, q + (2 * r)};
}

/// How far along a line, with a positive denominator.
struct Ratio {
  int over;
  int under;

  bool operator<(Ratio other) const { return over * other.under < other.over * under; }
};

}  // namespace

std::optional<Direction> direction_to(Place from, Place to) {
  for (const Direction direction : directions) {
    if (neighbour(from, direction) == to) {
      return direction;
    }
  }
  return std::nullopt;
}

Crossing crossing(Place from, Place to, Place hex) {
  const std::array<int, 3> start = measures(hex, from);
  const std::array<int, 3> change = measures(from, to);
  Ratio enters{0, 1};
  Ratio leaves{1, 1};
  std::optional<Direction> along;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (change[axis] == 0) {
      if (std::abs(start[axis]) > 1) {
        return {};
      }
      if (start[axis] != 0) {
        along = start[axis] > 0 ? high_side[axis] : opposite(high_side[axis]);
      }
      continue;
    }
    const int offset = change[axis] > 0 ? start[axis] : -start[axis];
    const int speed = std::abs(change[axis]);
    enters = std::max(enters, Ratio{-1 - offset, speed});
    leaves = std::min(leaves, Ratio{1 - offset, speed});
  }
  if (!(enters < leaves)) {
    return {};
  }
  return {.inside = !along, .along = along};
}

Sides entry_sides(Place from, Place to) {
  const std::array<int, 3> back = measures(to, from);
  const int steepest = std::max({std::abs(back[0]), std::abs(back[1]), std::abs(back[2])});
  Sides sides = 0;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (std::abs(back[axis]) == steepest) {
      sides |= side_bit(back[axis] > 0 ? high_side[axis] : opposite(high_side[axis]));
    }
  }
  return sides;
}

std::string HexGrid::name(Place hex) const {
  return static_cast<char>('A' + column(hex)) + std::to_string(row(hex) + 1);
}

std::optional<Place> HexGrid::find(std::string_view name) const {
  if (name.size() < 2) {
    return std::nullopt;
  }
  const int letter = name[0] >= 'a' ? name[0] - 'a' : name[0] - 'A';
  int number = 0;
  const char* const end = std::to_address(name.end());
  const auto read = std::from_chars(&name[1], end, number);
  if (read.ptr != end || number < 1 || number > rows_ || letter < 0 ||
      letter >= columns_in(number - 1)) {
    return std::nullopt;
  }
  return at(letter, number - 1);
}

}  // namespace acies
