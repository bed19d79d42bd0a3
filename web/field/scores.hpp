// Both sides' banners or gauges, for the title bar.
#pragma once

#include "web/battle/battle.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

/// As `Stage::draw_score`.
float draw_scores(Ui& ui, const Battle& battle, ImVec2 start, bool in_full);

}  // namespace acies::web
