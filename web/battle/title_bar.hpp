// The strip above the map: the battle's name, the banners won, and the ways out.
#pragma once

#include "web/battle/battle.hpp"
#include "web/battle/layout.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

void draw_title_bar(Ui& ui, Battle& battle, const Layout& layout);

}  // namespace acies::web
