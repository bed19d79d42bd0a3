// The panel that says what to do next, with the hand and the buttons.
#pragma once

#include <string>
#include <string_view>

#include "web/battle/battle.hpp"
#include "web/battle/layout.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

/// The id of the gold button, wherever it is.
inline constexpr std::string_view main_id = "main";
inline constexpr std::string_view hand_id = "hand";

/// The id of the button for a choice, unless it is the gold one.
std::string choice_id(const Battle& battle, const Choice& choice);

/// Returns the part of the map that it leaves clear.
Rect draw_dock(Ui& ui, Battle& battle, const Layout& layout);

}  // namespace acies::web
