// What is drawn flat on the map: the grid or the table's edge, the place names, and arrows.
#pragma once

#include <imgui.h>

#include "web/board/camera.hpp"
#include "web/board/figures.hpp"
#include "web/board/plane.hpp"

namespace acies::web {

/// A board as the camera sees it in this frame.
struct MapFrame {
  ImDrawList& list;
  const Plane& plane;
  const Camera& camera;

  [[nodiscard]] ImVec2 centre(Place place) const { return camera.to_screen(plane.point(place)); }
};

/// The hexes, or the edge of a table.
void draw_grid(const MapFrame& frame);
void draw_dividers(const MapFrame& frame);
void draw_labels(const MapFrame& frame);

/// From the edge of one piece to the edge of another. It goes over the pieces.
void draw_arrow(const MapFrame& frame, const Figure& from, const Figure& to, ImU32 colour);

}  // namespace acies::web
