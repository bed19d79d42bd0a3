#include "web/render/outline.hpp"

#include <algorithm>
#include <cmath>

#include "web/render/shapes.hpp"
#include "web/theme.hpp"

namespace acies::web {
namespace {

void trace(ImDrawList& list, const Outline& outline) {
  const Rect box = Rect::around({}, outline.size);
  // A hair short of a half, so that neighbouring arcs never share a point.
  const float most = 0.495F * std::min(box.width(), box.height());
  const float front = std::min(outline.front, most);
  const float back = std::min(outline.back, most);
  list.PathArcToFast({box.min.x + front, box.min.y + front}, front, 6, 9);
  list.PathArcToFast({box.max.x - front, box.min.y + front}, front, 9, 12);
  list.PathArcToFast({box.max.x - back, box.max.y - back}, back, 0, 3);
  list.PathArcToFast({box.min.x + back, box.max.y - back}, back, 3, 6);
  for (ImVec2& point : list._Path) point = outline.centre + rotated(point, outline.angle);
}

}  // namespace

Outline Outline::grown(float by) const {
  return {centre, size + ImVec2{by, by} * 2, std::max(0.F, front + by), std::max(0.F, back + by),
          angle};
}

Outline Outline::moved(ImVec2 by) const { return {centre + by, size, front, back, angle}; }

ImVec2 Outline::at(float right, float ahead) const {
  return centre + rotated({right, -ahead}, angle);
}

float Outline::distance_to(ImVec2 point) const {
  const ImVec2 own = rotated(point - centre, -angle);
  return length({std::max(0.F, std::abs(own.x) - (size.x / 2)),
                 std::max(0.F, std::abs(own.y) - (size.y / 2))});
}

Rect Outline::bounds() const {
  const float along = std::abs(std::cos(angle));
  const float across = std::abs(std::sin(angle));
  return Rect::around(centre, size * along + ImVec2{size.y, size.x} * across);
}

void fill(ImDrawList& list, const Outline& outline, ImU32 colour) {
  trace(list, outline);
  list.PathFillConvex(colour);
}

void stroke(ImDrawList& list, const Outline& outline, ImU32 colour, float width) {
  trace(list, outline);
  list.PathStroke(colour, ImDrawFlags_Closed, width);
}

void draw_block(ImDrawList& list, const Outline& outline, ImU32 body, ImU32 edge, float thickness) {
  const float rim = std::max(0.7F, thickness * 0.22F);
  fill(list, outline.moved({0, thickness}).grown(rim), edge);
  fill(list, outline.grown(rim), edge);
  const Rect box = outline.bounds();
  const int first = list.VtxBuffer.Size;
  fill(list, outline, body);
  for (int i = first; i < list.VtxBuffer.Size; ++i) {
    ImDrawVert& vertex = list.VtxBuffer[i];
    const float height = (box.max.y - vertex.pos.y) / box.height();
    vertex.col = theme::blend(vertex.col, vertex.col | ~IM_COL32_A_MASK, 0.11F * height);
  }
}

void draw_blur(ImDrawList& list, const Outline& outline, float blur, ImU32 colour) {
  const int first = list.VtxBuffer.Size;
  draw_blur(list, Rect::around({}, outline.size), outline.back, blur, colour);
  carry(list, first, {}, outline.centre, outline.angle);
}

void draw_shadow(ImDrawList& list, const Outline& outline, float height, float opacity) {
  draw_blur(list, outline.moved({height * 0.35F, height * 0.8F}), 1 + height,
            theme::faded(theme::shadow, 0.5F * opacity));
}

}  // namespace acies::web
