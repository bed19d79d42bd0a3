// What the charts of a game's course have in common: a washed line, and numbered marks.
#pragma once

#include <span>

#include "web/ui/ui.hpp"

namespace acies::web {

inline constexpr float numeral_radius = 11;

/// Washes the ground between a line and the level `base`, which it must not cross.
void draw_wash(ImDrawList& list, std::span<const ImVec2> line, float base, ImU32 colour);

/// A numbered disc, on paper.
void draw_numeral(Ui& ui, ImVec2 centre, int number, ImU32 colour);

}  // namespace acies::web
