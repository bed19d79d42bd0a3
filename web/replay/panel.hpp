// The panel that takes the dock's place during a replay.
#pragma once

#include <string_view>

#include "web/battle/battle.hpp"
#include "web/battle/layout.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

/// Gives the panel the whole foot of the screen.
void make_room_for_replay(Layout& layout, Rect screen);
/// What the panel says of the moment on show.
Words replay_words(const Battle& battle);
void draw_replay_panel(Ui& ui, Battle& battle, Rect rect);
/// True if the key was the replay's. `focus` is the id of the keyboard's stop.
bool press_in_replay(Reel& reel, Keystroke stroke, std::string_view focus);

}  // namespace acies::web
