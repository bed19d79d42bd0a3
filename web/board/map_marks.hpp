// What is drawn flat on a hex map: the grid, the place names and the lit hexes.
#pragma once

#include <imgui.h>

#include "core/board/hex_map.hpp"
#include "web/board/camera.hpp"
#include "web/board/figures.hpp"
#include "web/board/hex_layout.hpp"
#include "web/board/highlights.hpp"

namespace acies::web {

/// A hex map as the camera sees it in this frame.
struct MapFrame {
  ImDrawList& list;
  const HexMap& map;
  const HexLayout& layout;
  const Camera& camera;

  [[nodiscard]] ImVec2 centre(Place hex) const { return camera.to_screen(layout.centre(hex)); }
};

void draw_grid(const MapFrame& frame);
void draw_dividers(const MapFrame& frame);
void draw_labels(const MapFrame& frame);

/// Goes under the pieces.
void draw_lit_hexes(const MapFrame& frame, const Highlights& highlights, const Figures& figures);
/// A hex's outline, as for a refused tap.
void draw_ring(const MapFrame& frame, Place hex, ImU32 colour);
/// From the edge of one counter to the edge of another. It goes over the pieces.
void draw_arrow(const MapFrame& frame, Place from, Place to, ImU32 colour);

}  // namespace acies::web
