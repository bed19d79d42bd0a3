// How much larger than usual everything is drawn.
#pragma once

#include <imgui.h>

#include "web/ui/column.hpp"

namespace acies::web {

/// The menu's setting, from 1 to 2. It is remembered.
float text_size();

/// As much of `wanted` as leaves a screen of that size room for a board. See `LargePrint` for the
/// rest.
float magnification(float wanted, ImVec2 screen);

/// A button for each size.
void set_text_sizes(Column& column);

}  // namespace acies::web
