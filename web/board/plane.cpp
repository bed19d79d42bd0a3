#include "web/board/plane.hpp"

#include <algorithm>
#include <cmath>

namespace acies::web {
namespace {

constexpr float heading_step = full_turn / 24;

}  // namespace

Plane::Plane(const Scenario& scenario, bool flipped)
    : hexes_(scenario.hex_map()),
      table_(scenario.table_map()),
      lattice_(hexes_ != nullptr ? hexes_->grid : HexGrid(), flipped),
      sign_(flipped ? -1 : 1),
      unit_(table_ != nullptr ? static_cast<float>(table_->base_width) : 1) {}

Plane::Plane(const TableMap& table)
    : hexes_(nullptr),
      table_(&table),
      lattice_(HexGrid(), false),
      sign_(1),
      unit_(static_cast<float>(table.base_width)) {}

bool Plane::contains(Place place) const {
  return table_ != nullptr ? table_->contains(place) : hexes_->grid.contains(place);
}

Terrain Plane::terrain(Place place) const {
  if (!contains(place)) return Terrain::clear;
  return table_ != nullptr ? table_->terrain(place) : (*hexes_)[place].terrain;
}

const std::vector<MapLabel>& Plane::labels() const {
  return table_ != nullptr ? table_->labels : hexes_->labels;
}

Rect Plane::bounds() const {
  if (table_ == nullptr) return lattice_.bounds();
  const ImVec2 corner = point(place(table_->width, table_->depth));
  return Rect{}.with({corner, corner});
}

ImVec2 Plane::point(Place place) const {
  if (table_ == nullptr) return lattice_.centre(place);
  return ImVec2{span(place.x), span(place.y)} * sign_;
}

Place Plane::place_at(ImVec2 point) const {
  if (table_ == nullptr) return lattice_.hex_at(point);
  // However far a drag strays, its place must not overflow or come to equal `nowhere`.
  const auto whole = [this](float along) {
    constexpr float margin = 4000;
    return static_cast<int>(
        std::lround(std::clamp(along * sign_ * unit_, -margin, TableMap::max_size + margin)));
  };
  return place(whole(point.x), whole(point.y));
}

Rect Plane::bounds(Place place) const {
  return table_ != nullptr ? Rect::around(point(place), {1, 1}) : lattice_.bounds(place);
}

float Plane::angle(Heading heading) const {
  return static_cast<float>(index(turned(heading, flipped() ? 12 : 0))) * heading_step;
}

Heading Plane::heading_along(ImVec2 direction) const {
  const int steps = table_ != nullptr ? 1 : 4;
  const float turns = angle_of(direction * sign_) / (heading_step * static_cast<float>(steps));
  return turned(Heading::north, steps * static_cast<int>(std::lround(turns)));
}

}  // namespace acies::web
