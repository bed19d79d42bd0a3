// A board's ground carried on past its edges, so that the landscape can fill any view.
#pragma once

#include <array>
#include <vector>

#include "core/game/random.hpp"
#include "web/board/plane.hpp"

namespace acies::web {

/// The same numbers from 0 to 1 for the same cell, every time.
class Scatter {
 public:
  explicit Scatter(Place cell);
  float next();
  float next(float least, float most) { return least + ((most - least) * next()); }

 private:
  Random random_;
};

/// It is made of cells about a unit wide: hexes, or a table's squares by column and row.
class Country {
 public:
  /// The plane must outlive the country.
  explicit Country(const Plane& plane);

  [[nodiscard]] const Plane& plane() const { return plane_; }
  /// How many cells beyond the board are worth surveying.
  [[nodiscard]] int rings() const { return plane_.table() != nullptr ? 9 : 6; }
  /// Those of the board, and of `rings` more on each side.
  [[nodiscard]] std::vector<Place> cells(int rings) const;
  [[nodiscard]] bool on_board(Place cell) const;
  [[nodiscard]] ImVec2 centre(Place cell) const;
  [[nodiscard]] Place cell_at(ImVec2 point) const;

  [[nodiscard]] Terrain terrain(Place cell) const;
  // Only hexes have sides.
  [[nodiscard]] Sides ramparts(Place cell) const;
  /// The sides of this hex from which a cliff falls away.
  [[nodiscard]] Sides brinks(Place hex) const;

 private:
  /// The cell of the board that is nearest to any cell, and how far east and south of it that is.
  struct Nearest {
    Place cell;
    int east = 0;
    int south = 0;
  };

  /// How far the ground off a table is pushed out, unevenly so that a river wanders.
  [[nodiscard]] ImVec2 bend(ImVec2 point) const;
  [[nodiscard]] Nearest nearest(Place cell) const;
  [[nodiscard]] Terrain own_terrain(Place cell) const;

  const Plane& plane_;
  /// What runs along the whole of the north, east, south and west edges, or lies off them.
  std::array<Terrain, 4> verges_{};
};

constexpr bool is_salt(Terrain terrain) {
  return terrain == Terrain::sea || terrain == Terrain::coastline;
}

}  // namespace acies::web
