// The strip above the map: the battle's name, the score, and the ways out.
#pragma once

#include <string_view>

#include "web/battle/battle.hpp"
#include "web/battle/layout.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

/// Draws one line from `pen`, which is halfway up it, and moves the pen on.
void write_on(Ui& ui, ImVec2& pen, theme::Type type, ImU32 colour, std::string_view words);

void draw_title_bar(Ui& ui, Battle& battle, const Layout& layout);

}  // namespace acies::web
