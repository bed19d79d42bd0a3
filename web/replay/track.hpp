// The line of a replay's turns, which a tap or a drag scrubs.
#pragma once

#include <string_view>

#include "web/battle/battle.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

inline constexpr std::string_view track_id = "timeline";

void draw_track(Ui& ui, Battle& battle, Rect rect);

}  // namespace acies::web
