// A few words that point at something on the screen.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "web/ui/button.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

struct Bubble {
  std::string_view title{};
  std::string_view text;
  Rect target{};
  Button button{};
};

/// Rings the target, and puts the words in `area` where they hide the least of the controls so far
/// and of `pieces`. Taps go through all but the button.
void draw_bubble(Ui& ui, Rect area, const Bubble& bubble,
                 std::span<const std::optional<ImVec2>> pieces);

}  // namespace acies::web
