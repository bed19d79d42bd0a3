// What lies along the foot of the map: the choice of who moves together, and the keys.
#pragma once

#include "web/field/field.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

/// Returns the part of `clear` that is above them.
Rect draw_map_tools(Ui& ui, Field& field, Rect clear);

}  // namespace acies::web
