// A unit on a table: a base with its ranks, and a plaque behind the front with its silhouette.
#pragma once

#include <imgui.h>

#include "core/game/scenario.hpp"
#include "core/game/view.hpp"
#include "web/render/emblems.hpp"
#include "web/render/outline.hpp"

namespace acies::web {

/// The shapes of a unit on the screen. The base is of true size while that can be seen; the plaque
/// shrinks more slowly, so that from afar it is most of the piece. The front is always true.
struct Footprint {
  /// `size` is the true width and depth in pixels.
  Footprint(SideInfo::Colour colour, ImVec2 centre, ImVec2 size, float angle);

  [[nodiscard]] Rect bounds() const { return base.bounds().with(plaque.bounds()); }
  [[nodiscard]] Rect medallion() const;

  Outline base;
  Outline plaque;
  float strip;  ///< The depth of the band along the front, which shows its blocks.
};

// These are layers: draw each for every unit before the next.

void draw_glow(ImDrawList& list, const Footprint& footprint, const CounterLook& look, ImU32 light);
void draw_halo(ImDrawList& list, const Footprint& footprint, const CounterLook& look, ImU32 light);
void draw_base(ImDrawList& list, const PieceView& piece, SideInfo::Colour colour,
               const Footprint& footprint, const CounterLook& look);
void draw_plaque(ImDrawList& list, const PieceView& piece, SideInfo::Colour colour,
                 const Footprint& footprint, const CounterLook& look);

void draw_badges(ImDrawList& list, const PieceView& piece, const Footprint& footprint,
                 const CounterLook& look);

}  // namespace acies::web
