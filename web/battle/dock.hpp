// The panel that says what to do next, with the hand and the buttons.
#pragma once

#include <string>
#include <string_view>

#include "web/battle/battle.hpp"
#include "web/battle/layout.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

inline constexpr std::string_view hand_id = "hand";
inline constexpr std::string_view hint_id = "Hint";

/// The id of the button for a choice, unless it is the gold one.
std::string choice_id(const Battle& battle, const Choice& choice);

/// One that `look`s gold has `main_id`.
Button button_for(Battle& battle, const Choice& choice, Button::Look look);

/// Returns the part of the map that it leaves clear.
Rect draw_dock(Ui& ui, Battle& battle, const Layout& layout);

}  // namespace acies::web
