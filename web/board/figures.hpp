// Pieces as they stand in one frame: where each is and how it looks.
#pragma once

#include <span>
#include <vector>

#include <imgui.h>

#include "core/game/scenario.hpp"
#include "core/game/view.hpp"
#include "web/board/camera.hpp"
#include "web/board/plane.hpp"
#include "web/render/base.hpp"
#include "web/render/counter.hpp"
#include "web/theme.hpp"

namespace acies::web {

struct Figure {
  PieceView piece;
  SideInfo::Colour colour = SideInfo::Colour::red;
  bool shown = false;  ///< False for an absent piece, and for a leader who is only a medallion.
  ImVec2 centre;       ///< In the world.
  float size = theme::counter_share;
  ImVec2 base;     ///< The size of its base in the world, if it is a unit on a table.
  float hull = 0;  ///< From 0 to 1: how far it is aboard a ship.
  ImU32 halo = 0;
  CounterLook look;

  [[nodiscard]] bool based() const { return base.x > 0; }
};

/// Indexed by `PieceId`.
using Figures = std::vector<Figure>;

/// Puts a figure on the board.
void set_down(Figure& figure, const Plane& plane, Pose pose);

/// Pieces at rest. Reserves wait in a row beyond their side's edge.
Figures stand(const Scenario& scenario, const Plane& plane, std::span<const PieceView> pieces);

/// Readies figures for a camera. Each leader who is with a unit becomes its medallion, and on a
/// distant table a unit that would be hidden by the friend ahead of it is drawn further back.
void arrange(Figures& figures, const Plane& plane, const Camera& camera);

/// Whether a piece there would be drawn aboard a ship.
bool at_sea(const Plane& plane, const PieceView& piece, Place place);

/// Where a figure's counter or base is, in the world.
Rect counter_rect(const Figure& figure);
/// Only for a figure that has a base.
Footprint footprint_of(const Figure& figure, const Camera& camera);
/// All of a figure, on the screen.
Rect screen_rect(const Figure& figure, const Camera& camera);
/// The unit at a place, or else the leader, or null.
const Figure* figure_at(const Figures& figures, Place place);

/// The arranged figure under a point of the screen or, on a table, within `slack` pixels of it.
PieceId pick(const Figures& figures, const Plane& plane, const Camera& camera, ImVec2 point,
             float slack);

void draw_figures(ImDrawList& list, const Camera& camera, const Figures& figures);

}  // namespace acies::web
