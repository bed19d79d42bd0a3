// The atlas of silhouettes, which are drawn in any colour at any size.
#pragma once

#include <expected>
#include <string>
#include <string_view>

#include <imgui.h>

namespace acies::web {

std::expected<void, std::string> load_icons();

/// Fills a square of side `size`. The names are those of assets/art/icons.json:
///  - every `PieceView::troop`, `CardView::emblem` and die face;
///  - "ship", "banner", "dice", "laurel", and the badges and ranks of pieces;
///  - "undo", "menu", "close", "log", "rules", "skip", "fast", "share", "zoom-in", "zoom-out",
///    "fit", "back" and "cards".
void draw_icon(ImDrawList& list, std::string_view name, ImVec2 centre, float size, ImU32 colour,
               float radians = 0);

}  // namespace acies::web
