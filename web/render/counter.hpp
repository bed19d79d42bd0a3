// A piece's counter, on the map or anywhere else.
#pragma once

#include <imgui.h>

#include "core/game/scenario.hpp"
#include "core/game/view.hpp"
#include "web/render/geometry.hpp"

namespace acies::web {

/// What a counter shows beyond the piece itself.
struct CounterLook {
  float opacity = 1;
  float flash = 0;   ///< From 0 to 1: how far it is washed white.
  float lift = 0;    ///< From 0 to 1: how far it is picked up.
  float dim = 0;     ///< From 0 to 1: how far it is greyed.
  bool led = false;  ///< Wears a leader's medallion.
};

/// `size` is the width of a unit's counter. Red units are square and blue ones round-shouldered;
/// a leader is a gold-rimmed token of his side's shape.
void draw_counter(ImDrawList& list, const PieceView& piece, SideInfo::Colour colour, ImVec2 centre,
                  float size, const CounterLook& look = {});

/// Where such a counter wears its medallion.
Rect medallion_rect(ImVec2 centre, float size);

/// A halo in the shape of that counter, to be drawn before it.
void draw_halo(ImDrawList& list, const PieceView& piece, SideInfo::Colour colour, ImVec2 centre,
               float size, ImU32 light, float thickness);

}  // namespace acies::web
