// The map as the player uses it: what is lit, what a gesture does, and what lies over it.
#pragma once

#include <string_view>

#include "web/battle/battle.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

inline constexpr std::string_view map_id = "map";

void draw_map(Ui& ui, Battle& battle, Rect map);

/// The odds or a remark. `clear` is the part of the map that the dock leaves.
void draw_map_notes(Ui& ui, Battle& battle, Rect clear);

}  // namespace acies::web
