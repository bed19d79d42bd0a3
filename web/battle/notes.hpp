// Small things that any stage lays over its board.
#pragma once

#include <string_view>

#include "web/battle/battle.hpp"
#include "web/ui/sheet.hpp"

namespace acies::web {

inline constexpr std::string_view usual_keys =
    "Tab or arrows: next · Enter: choose · D: last button · Esc: cancel · Z: undo";

/// `Attention::remark`, if there is one, on a slip at one edge of `clear`.
void draw_remark(Ui& ui, Battle& battle, Rect clear, Edge edge);

/// A plate that names keys, in the bottom right of `room`. Returns its top.
float draw_keys(Ui& ui, std::string_view words, Rect room);

}  // namespace acies::web
