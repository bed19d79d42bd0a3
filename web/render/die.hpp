// Dice, and the class marks that they share with counters.
#pragma once

#include <array>
#include <string_view>

#include <imgui.h>

#include "core/game/event.hpp"

namespace acies::web {

inline constexpr std::array<std::string_view, 6> numbered_faces{"1", "2", "3", "4", "5", "6"};

/// Whether a face is one of those, which are drawn as pips.
bool is_numbered(std::string_view face);

/// A face's symbol in its own colour, with no die behind it.
void draw_face(ImDrawList& list, std::string_view face, ImVec2 centre, float size,
               float opacity = 1);

/// A die at rest: rimmed if it did something, grey if it missed, struck through if ignored.
void draw_die(ImDrawList& list, const Die& die, ImVec2 centre, float size, float opacity = 1);

/// An eight-sided die with its number in figures: pale if it did something, and else grey.
void draw_d8(ImDrawList& list, const Die& die, ImVec2 centre, float size, float radians = 0);

/// A die in the air, which does not yet say what it did.
void draw_tumbling_die(ImDrawList& list, std::string_view face, ImVec2 centre, float size,
                       float radians, float opacity = 1);

}  // namespace acies::web
