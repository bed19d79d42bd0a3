// Pieces as they stand in one frame: where each is and how it looks.
#pragma once

#include <span>
#include <vector>

#include <imgui.h>

#include "core/board/hex_map.hpp"
#include "core/game/scenario.hpp"
#include "core/game/view.hpp"
#include "web/board/camera.hpp"
#include "web/board/hex_layout.hpp"
#include "web/render/counter.hpp"
#include "web/theme.hpp"

namespace acies::web {

struct Figure {
  PieceView piece;
  SideInfo::Colour colour = SideInfo::Colour::red;
  bool shown = false;  ///< False for an absent piece, and for a leader who is only a medallion.
  ImVec2 centre;       ///< In the world.
  float size = theme::counter_share;
  float hull = 0;  ///< From 0 to 1: how far it is aboard a ship.
  ImU32 halo = 0;
  CounterLook look;
};

/// Indexed by `PieceId`.
using Figures = std::vector<Figure>;

/// Pieces at rest. Reserves wait in a row beyond their side's edge.
Figures stand(const Scenario& scenario, const HexLayout& layout, std::span<const PieceView> pieces);

/// Gives each leader who shares a hex with a unit to that unit, as a medallion.
void attach_leaders(Figures& figures);

/// Whether a piece there would be drawn aboard a ship.
bool at_sea(const HexMap& map, Place place);

/// Where a figure's counter is, in the world.
Rect counter_rect(const Figure& figure);

void draw_figures(ImDrawList& list, const Camera& camera, const Figures& figures);

}  // namespace acies::web
