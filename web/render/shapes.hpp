// Crisp edges, soft shadows and glows, which ImGui lacks.
#pragma once

#include <imgui.h>

#include "web/render/geometry.hpp"

namespace acies::web {

/// The screen's pixels to a CSS pixel.
float pixel_ratio();

/// The nearest corner of a pixel of the screen.
ImVec2 on_pixel(ImVec2 point);

/// For the rest of the frame, edges in this list fade over one pixel of the screen. ImGui's fade
/// over a CSS pixel, which looks blurred on a phone.
void sharpen(ImDrawList& list);

/// A rounded rectangle whose edge fades out over `blur` pixels on either side.
void draw_blur(ImDrawList& list, Rect rect, float rounding, float blur, ImU32 colour);

/// The shadow of a rounded rectangle that is `height` above the ground.
void draw_shadow(ImDrawList& list, Rect rect, float rounding, float height, float opacity = 1);

}  // namespace acies::web
