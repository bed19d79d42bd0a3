// The map as the player uses it: what is lit, what a gesture does, and what lies over it.
#pragma once

#include "web/field/field.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

void draw_map(Ui& ui, Field& field, Rect map);

/// The odds or a remark. `clear` is the part of the map that the dock leaves.
void draw_map_notes(Ui& ui, Field& field, Rect clear);

}  // namespace acies::web
