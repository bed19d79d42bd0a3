// Crisp edges, soft shadows and glows, which ImGui lacks.
#pragma once

#include <span>
#include <string_view>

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

/// Takes all that was drawn from vertex `first` on, turns it about `from`, and puts that at `to`.
void carry(ImDrawList& list, int first, ImVec2 from, ImVec2 to, float angle);

/// A line with a dark keyline, which keeps a pale one visible on any ground.
void draw_line(ImDrawList& list, std::span<const ImVec2> points, ImU32 colour, float width,
               ImDrawFlags flags = ImDrawFlags_None);
void draw_dashes(ImDrawList& list, ImVec2 from, ImVec2 to, ImU32 colour, float width);
/// Its point is at `tip`, and it is as long as `along`.
void draw_arrowhead(ImDrawList& list, ImVec2 tip, ImVec2 along, ImU32 colour);

/// A few words on a plate of their own.
ImVec2 tag_size(std::string_view words);
void draw_tag(ImDrawList& list, ImVec2 centre, std::string_view words, ImU32 plate, ImU32 colour);

}  // namespace acies::web
