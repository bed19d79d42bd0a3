// The product's three faces, at sizes that mean what they do in CSS.
#pragma once

#include <string_view>

#include <imgui.h>

#include "web/theme.hpp"

namespace acies::web {

void load_fonts();

ImFont* font(theme::Face face);

/// The height of a line, which is also what ImGui calls the font's size.
constexpr float line_height(theme::Type type) { return type.size * theme::leading; }

/// Lines wrap at `wrap`, unless it is 0.
ImVec2 measure_text(theme::Type type, std::string_view text, float wrap = 0);
void draw_text(ImDrawList& list, theme::Type type, ImVec2 top_left, ImU32 colour,
               std::string_view text, float wrap = 0);

float spaced_width(theme::Type type, std::string_view text, float spacing);
/// One line about a point, with `spacing` more pixels between its letters.
void draw_spaced_text(ImDrawList& list, theme::Type type, ImVec2 centre, ImU32 colour,
                      std::string_view text, float spacing = 0);

}  // namespace acies::web
