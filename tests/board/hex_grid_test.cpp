// Hex geometry, checked against slow methods that share nothing with it.
#include "core/board/hex_grid.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <doctest/doctest.h>

namespace acies {
namespace {

const HexGrid standard(13, 9, /*short_rows=*/true);

Place hex(std::string_view name) { return standard.find(name).value(); }

std::vector<Place> hexes_of(const HexGrid& grid) {
  std::vector<Place> hexes;
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns_in(row); ++column) {
      hexes.push_back(HexGrid().at(column, row));
    }
  }
  return hexes;
}

/// A hex by its half column and its row.
using Spot = std::pair<int, int>;

Spot spot(Place place) { return {half_columns(place), place.y}; }

/// The hexes whose centres are nearest to the point (`x`, `row`) / `scale`: one inside a hex, two
/// on a side and three at a corner. A row is as tall as the square root of three half columns.
std::vector<Spot> nearest(long long x, long long row, long long scale) {
  std::vector<Spot> found;
  long long best = 0;
  for (long long r = (row / scale) - 1; r <= (row / scale) + 1; ++r) {
    for (long long c = (x / scale) - 2; c <= (x / scale) + 2; ++c) {
      if ((r + c) % 2 != 0) continue;
      const long long across = (c * scale) - x;
      const long long down = (r * scale) - row;
      const long long far = (across * across) + (3 * down * down);
      if (found.empty() || far < best) {
        found.clear();
        best = far;
      }
      if (far == best) found.emplace_back(c, r);
    }
  }
  return found;
}

/// What a walk in tiny steps along a line meets.
struct Walk {
  std::set<Spot> inside;
  std::map<Spot, Spot> along;  ///< A hex, and the one across the side that the line follows.
  std::vector<Spot> before_end;
};

Walk walk(Place from, Place to) {
  constexpr long long steps = 720;
  const auto [x, row] = spot(from);
  const auto [end_x, end_row] = spot(to);
  Walk seen;
  std::vector<Spot> last;
  for (long long step = 0; step <= steps; ++step) {
    const auto here = nearest((x * steps) + ((end_x - x) * step),
                              (row * steps) + ((end_row - row) * step), steps);
    if (here.size() == 1) seen.inside.insert(here[0]);
    if (here.size() == 2 && here == last) {
      seen.along[here[0]] = here[1];
      seen.along[here[1]] = here[0];
    }
    if (std::ranges::count(here, spot(to)) == 0) seen.before_end = here;
    last = here;
  }
  return seen;
}

std::vector<Place> within(Place centre, int reach) {
  std::vector<Place> hexes = hexes_of(HexGrid(19, 19, /*short_rows=*/false));
  std::erase_if(hexes,
                [&](Place other) { return other == centre || distance(centre, other) > reach; });
  return hexes;
}

TEST_CASE("CH-1 the board has 113 hexes, in rows of 13 and 12") {
  CHECK(hexes_of(standard).size() == 113);
  for (const char* name : {"A1", "M1", "L2", "L8", "A9", "M9"}) CHECK(standard.find(name));
  for (const char* name : {"M2", "M8", "N1", "A0", "A10", "", "G", "5", "5G", "G5x", "G-5", "GG5",
                           "G99999999999999999999"}) {
    CAPTURE(std::string(name));
    CHECK_FALSE(standard.find(name));
  }
  CHECK(half_columns(hex("A1")) == 0);
  CHECK(half_columns(hex("A2")) == 1);
  CHECK(half_columns(hex("M9")) == 24);
}

TEST_CASE("CH-1 G5 touches six hexes, clockwise from the north-east") {
  std::string names;
  for (const Direction direction : directions) {
    const Place next = neighbour(hex("G5"), direction);
    names += HexGrid().name(next) + " ";
    CHECK(direction_to(hex("G5"), next) == direction);
    CHECK(neighbour(next, opposite(direction)) == hex("G5"));
  }
  CHECK(names == "G4 H5 G6 F6 F5 F4 ");
  CHECK_FALSE(direction_to(hex("G5"), hex("G5")));
  CHECK_FALSE(direction_to(hex("G5"), hex("G7")));
}

TEST_CASE("CH-1 distance counts the rows, and the columns that they do not cover") {
  int wrong = 0;
  for (const Place from : hexes_of(standard)) {
    for (const Place to : hexes_of(standard)) {
      const int rows = std::abs(to.y - from.y);
      const int across = std::abs(half_columns(to) - half_columns(from));
      if (distance(from, to) != rows + std::max(0, (across - rows) / 2)) ++wrong;
    }
  }
  CHECK(wrong == 0);
}

TEST_CASE("Every hex of the largest grid has a name and a cell of its own") {
  const HexGrid largest(HexGrid::max_columns, HexGrid::max_rows, /*short_rows=*/false);
  std::set<std::size_t> cells;
  for (const Place place : hexes_of(largest)) {
    CHECK(largest.find(HexGrid().name(place)) == place);
    cells.insert(HexGrid::cell(place));
  }
  CHECK(cells.size() == HexGrid::max_columns * HexGrid::max_rows);
  CHECK(*cells.rbegin() < HexGrid::max_cells);
  CHECK_FALSE(largest.contains(nowhere));
  CHECK_FALSE(largest.contains(neighbour(HexGrid().at(0, 0), Direction::south_west)));
}

TEST_CASE("Flat-topped hexes have names and cells of their own, and odd columns sit lower") {
  const HexGrid flat(HexGrid::max_columns, HexGrid::max_rows, HexGrid::Top::flat);
  std::set<std::size_t> cells;
  for (int row = 0; row < flat.rows(); ++row) {
    for (int column = 0; column < flat.columns(); ++column) {
      CHECK(flat.find(flat.name(flat.at(column, row))) == flat.at(column, row));
      cells.insert(HexGrid::cell(flat.at(column, row)));
    }
  }
  CHECK(cells.size() == HexGrid::max_columns * HexGrid::max_rows);
  std::string round;
  for (int side = 0; side < 6; ++side) {
    round += flat.name(neighbour(flat.at(7, 6), ahead(turned(Heading::north, 4 * side)))) + " ";
  }
  CHECK(round == "H6 I7 I8 H8 G8 G7 ");
}

TEST_CASE("CH-27 lines meet the hexes that a walk along them meets") {
  const Place from = HexGrid().at(9, 9);
  const std::vector<Place> around = within(from, 8);
  for (const Place to : within(from, 7)) {
    CAPTURE(HexGrid().name(to));
    const Walk seen = walk(from, to);
    Walk claimed;
    for (const Place other : around) {
      if (other == to) continue;
      const Crossing met = crossing(from, to, other);
      if (met.inside) claimed.inside.insert(spot(other));
      if (met.along) claimed.along[spot(other)] = spot(neighbour(other, *met.along));
    }
    claimed.inside.insert({spot(from), spot(to)});
    CHECK(claimed.inside == seen.inside);
    CHECK(claimed.along == seen.along);

    // A line through a corner points at the centre, and so arrives along a side.
    Sides entered = 0;
    for (const Direction direction : directions) {
      if (std::ranges::count(seen.before_end, spot(neighbour(to, direction))) > 0) {
        entered |= side_bit(direction);
      }
    }
    CHECK(entry_sides(from, to) == entered);
  }
}

}  // namespace
}  // namespace acies
