// The chart of who was ahead, from a game's start to its end.
#pragma once

#include "web/review/reading.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

/// With the sides' names, the turns' numbers and the turning points.
void draw_lead_chart(Ui& ui, const Reading& reading, Rect rect);

/// The bare line, for a small space.
void draw_lead_sketch(Ui& ui, const Reading& reading, Rect rect);

}  // namespace acies::web
