// Where any board lies in the world: its places as points, and its headings as directions.
#pragma once

#include "core/board/hex_map.hpp"
#include "core/board/table_map.hpp"
#include "core/game/scenario.hpp"
#include "web/board/hex_layout.hpp"
#include "web/render/geometry.hpp"

namespace acies::web {

/// One unit of the world is the width of a hex, or of a base on a table, and y runs down.
class Plane {
 public:
  /// The scenario must outlive the plane. A flipped plane has north at the bottom.
  Plane(const Scenario& scenario, bool flipped);
  /// For scenery alone. The table must outlive the plane.
  explicit Plane(const TableMap& table);

  // One of these two is null.

  [[nodiscard]] const HexMap* hexes() const { return hexes_; }
  [[nodiscard]] const TableMap* table() const { return table_; }
  /// Meaningful only on hexes.
  [[nodiscard]] const HexLayout& lattice() const { return lattice_; }
  [[nodiscard]] bool flipped() const { return sign_ < 0; }

  [[nodiscard]] bool contains(Place place) const;
  /// Open ground off the board.
  [[nodiscard]] Terrain terrain(Place place) const;
  [[nodiscard]] const std::vector<MapLabel>& labels() const;
  /// Of the whole board.
  [[nodiscard]] Rect bounds() const;

  // These hold off the board too.

  [[nodiscard]] ImVec2 point(Place place) const;
  [[nodiscard]] Place place_at(ImVec2 point) const;
  /// Of a hex, or of the room that a base takes about a point of a table.
  [[nodiscard]] Rect bounds(Place place) const;
  /// A length in the board's own units, in those of the world.
  [[nodiscard]] float span(int length) const { return static_cast<float>(length) / unit_; }

  /// In radians, clockwise from the top of the screen.
  [[nodiscard]] float angle(Heading heading) const;
  /// The nearest that a piece on this board can have.
  [[nodiscard]] Heading heading_along(ImVec2 direction) const;

 private:
  const HexMap* hexes_;
  const TableMap* table_;
  HexLayout lattice_;
  float sign_;
  float unit_;
};

}  // namespace acies::web
