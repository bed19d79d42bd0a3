// Draws what a layout has placed. Rome's tokens are square and red; all others are round.
#pragma once

#include <string_view>

#include <imgui.h>

#include "web/chart/layout.hpp"
#include "web/render/emblems.hpp"

namespace acies::web {

/// `origin` is where the origin of the world is on the screen.
void draw_token(ImDrawList& list, const ChartLayout::Item& item, ImVec2 origin, const Token& token,
                const CounterLook& look = {});
void draw_mark(ImDrawList& list, Rect rect, Site::Kind kind, SiteView::Hold hold);
/// A glow round a token or a mark, to be drawn before it. `strength` is from 0 to 1.
void draw_glow(ImDrawList& list, Rect rect, bool square, ImU32 light, float strength);
void draw_badge(ImDrawList& list, Rect rect, const ChartMarks::Badge& badge);
/// Words with a pale edge, which read on any ground.
void draw_name(ImDrawList& list, theme::Type type, ImVec2 centre, ImU32 colour,
               std::string_view name, float opacity = 1);

}  // namespace acies::web
