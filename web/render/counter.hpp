// A piece's counter, on hexes or off the map; a leader is a counter on a table too.
#pragma once

#include <imgui.h>

#include "core/game/scenario.hpp"
#include "core/game/view.hpp"
#include "web/render/emblems.hpp"
#include "web/render/geometry.hpp"

namespace acies::web {

/// `size` is the width of a unit's counter. Red units are square and blue ones rounded, and one
/// that faces somewhere comes to a point; a leader is a gold-rimmed token of his side's shape.
void draw_counter(ImDrawList& list, const PieceView& piece, SideInfo::Colour colour, ImVec2 centre,
                  float size, const CounterLook& look = {});

/// Where such a counter wears its medallion.
Rect medallion_rect(ImVec2 centre, float size);

/// A halo in the shape of that counter, to be drawn before it.
void draw_halo(ImDrawList& list, const PieceView& piece, SideInfo::Colour colour, ImVec2 centre,
               float size, const CounterLook& look, ImU32 light);

}  // namespace acies::web
