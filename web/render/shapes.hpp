// Soft shadows and glows, which ImGui lacks.
#pragma once

#include <imgui.h>

#include "web/render/geometry.hpp"

namespace acies::web {

/// A rounded rectangle whose edge fades out over `blur` pixels on either side.
void draw_blur(ImDrawList& list, Rect rect, float rounding, float blur, ImU32 colour);

/// The shadow of a rounded rectangle that is `height` above the ground.
void draw_shadow(ImDrawList& list, Rect rect, float rounding, float height, float opacity = 1);

}  // namespace acies::web
