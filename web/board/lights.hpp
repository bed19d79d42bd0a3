// What is lit under and round the pieces: places to choose, regions, and the links of groups.
#pragma once

#include "web/board/highlights.hpp"
#include "web/board/map_marks.hpp"

namespace acies::web {

/// Gives haloes to the pieces that are lit, and fades their idle friends.
void light_figures(Figures& figures, const Plane& plane, const Highlights& highlights);

/// Goes under the pieces.
void draw_lights(const MapFrame& frame, const Highlights& highlights, const Figures& figures);

/// A hex's outline or a ring on a table, as for a refused tap.
void draw_ring(const MapFrame& frame, Place place, ImU32 colour);

}  // namespace acies::web
