// The rounded and turned shapes that counters and bases are cut from.
#pragma once

#include <imgui.h>

#include "web/render/geometry.hpp"

namespace acies::web {

/// In pixels. Before it is turned, its front is at the top.
struct Outline {
  ImVec2 centre;
  ImVec2 size;
  float front = 0;  ///< The radius of its front corners.
  float back = 0;
  float angle = 0;

  /// The same outline, `by` pixels further out.
  [[nodiscard]] Outline grown(float by) const;
  [[nodiscard]] Outline moved(ImVec2 by) const;
  /// The point so far to the right of its centre and so far ahead.
  [[nodiscard]] ImVec2 at(float right, float ahead) const;
  /// How far a point is outside it, were its corners square; 0 inside.
  [[nodiscard]] float distance_to(ImVec2 point) const;
  [[nodiscard]] Rect bounds() const;
};

void fill(ImDrawList& list, const Outline& outline, ImU32 colour);
void stroke(ImDrawList& list, const Outline& outline, ImU32 colour, float width);
/// Lit from above, with `thickness` pixels of a wooden block showing below.
void draw_block(ImDrawList& list, const Outline& outline, ImU32 body, ImU32 edge, float thickness);
void draw_blur(ImDrawList& list, const Outline& outline, float blur, ImU32 colour);
void draw_shadow(ImDrawList& list, const Outline& outline, float height, float opacity);

}  // namespace acies::web
