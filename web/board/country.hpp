// A hex map carried on past its edges, so that the landscape can fill any view.
#pragma once

#include "core/board/hex_map.hpp"
#include "core/game/random.hpp"
#include "web/board/hex_layout.hpp"

namespace acies::web {

/// The same numbers from 0 to 1 for the same hex, every time.
class Scatter {
 public:
  explicit Scatter(Place hex);
  float next();
  float next(float least, float most) { return least + ((most - least) * next()); }

 private:
  Random random_;
};

class Country {
 public:
  /// How many hexes beyond the grid are worth surveying.
  static constexpr int rings = 6;

  /// The map must outlive the country.
  Country(const HexMap& map, HexLayout layout) : map_(map), layout_(layout) {}

  [[nodiscard]] const HexLayout& layout() const { return layout_; }
  [[nodiscard]] Terrain terrain(Place hex) const;
  [[nodiscard]] Sides ramparts(Place hex) const;
  /// The sides of this hex from which a cliff falls away.
  [[nodiscard]] Sides brinks(Place hex) const;

 private:
  const HexMap& map_;
  HexLayout layout_;
};

constexpr bool is_salt(Terrain terrain) {
  return terrain == Terrain::sea || terrain == Terrain::coastline;
}

}  // namespace acies::web
