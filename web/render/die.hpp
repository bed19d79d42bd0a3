// Dice, and the class marks that they share with counters.
#pragma once

#include <string_view>

#include <imgui.h>

#include "core/game/event.hpp"

namespace acies::web {

/// A face's symbol in its own colour, with no die behind it.
void draw_face(ImDrawList& list, std::string_view face, ImVec2 centre, float size,
               float opacity = 1);

/// A die at rest: rimmed if it did something, grey if it missed, struck through if ignored.
void draw_die(ImDrawList& list, const Die& die, ImVec2 centre, float size, float opacity = 1);

/// A die in the air, which does not yet say what it did.
void draw_tumbling_die(ImDrawList& list, std::string_view face, ImVec2 centre, float size,
                       float radians, float opacity = 1);

}  // namespace acies::web
