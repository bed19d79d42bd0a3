#include "web/render/counter.hpp"

#include <algorithm>

#include "web/render/die.hpp"
#include "web/render/geometry.hpp"
#include "web/render/icons.hpp"
#include "web/render/shapes.hpp"
#include "web/theme.hpp"

namespace acies::web {
namespace {

using theme::blend;
using theme::faded;

/// A counter's outline, with its corners' radii as shares of its width.
struct Outline {
  Rect box;
  float top = 0;
  float bottom = 0;

  /// The same outline, `by` pixels further out.
  [[nodiscard]] Outline grown(float by) const {
    const Rect larger = box.grown(by);
    const auto radius = [&](float share) {
      return std::max(0.F, (share * box.width()) + by) / larger.width();
    };
    return {larger, radius(top), radius(bottom)};
  }
};

Outline outline_of(const PieceView& piece, SideInfo::Colour colour, ImVec2 centre, float size) {
  const bool red = colour == SideInfo::Colour::red;
  if (piece.leader) {
    const float corner = red ? 0.3F : 0.5F;
    return {Rect::around(centre, ImVec2{size, size} * theme::leader_share), corner, corner};
  }
  return {Rect::around(centre, {size, size}), red ? 0.07F : 0.42F, red ? 0.07F : 0.24F};
}

void trace(ImDrawList& list, const Outline& outline) {
  const Rect box = outline.box;
  // A hair short of a half, so that neighbouring arcs never share a point.
  const float top = std::min(outline.top, 0.495F) * box.width();
  const float bottom = std::min(outline.bottom, 0.495F) * box.width();
  list.PathArcToFast({box.min.x + top, box.min.y + top}, top, 6, 9);
  list.PathArcToFast({box.max.x - top, box.min.y + top}, top, 9, 12);
  list.PathArcToFast({box.max.x - bottom, box.max.y - bottom}, bottom, 0, 3);
  list.PathArcToFast({box.min.x + bottom, box.max.y - bottom}, bottom, 3, 6);
}

void fill(ImDrawList& list, const Outline& outline, ImU32 colour) {
  trace(list, outline);
  list.PathFillConvex(colour);
}

/// Lit from above, with the thickness of a wooden block showing below.
void draw_block(ImDrawList& list, const Outline& outline, ImU32 body, ImU32 edge) {
  const Rect box = outline.box;
  Outline base = outline;
  base.box.max.y += box.width() * 0.055F;
  fill(list, base.grown(std::max(0.7F, box.width() * 0.012F)), edge);
  const int first = list.VtxBuffer.Size;
  fill(list, outline, body);
  for (int i = first; i < list.VtxBuffer.Size; ++i) {
    ImDrawVert& vertex = list.VtxBuffer[i];
    const float height = (box.max.y - vertex.pos.y) / box.height();
    vertex.col = blend(vertex.col, vertex.col | ~IM_COL32_A_MASK, 0.11F * height);
  }
}

void draw_pips(ImDrawList& list, const PieceView& piece, Rect box, ImU32 kept, ImU32 lost) {
  const int count = std::max({piece.full_strength, piece.strength, 1});
  const float size = box.width();
  const float pitch = size * std::min(0.17F, 0.76F / static_cast<float>(count));
  for (int i = 0; i < count; ++i) {
    const float along = static_cast<float>(i) - (static_cast<float>(count - 1) / 2);
    const Rect pip = Rect::around({box.centre().x + (along * pitch), box.max.y - (size * 0.125F)},
                                  {pitch * 0.76F, size * 0.115F});
    list.AddRectFilled(pip.min, pip.max, i < piece.strength ? kept : lost, size * 0.025F);
  }
}

void draw_class_mark(ImDrawList& list, std::string_view mark, Rect box, float opacity) {
  const float size = box.width();
  const ImVec2 centre = box.min + ImVec2{size, size} * 0.08F;
  list.AddCircleFilled(centre, size * 0.168F, faded(theme::ink, 0.7F * opacity));
  list.AddCircleFilled(centre, size * 0.152F, faded(theme::paper, opacity));
  // A triangle's middle is below that of its square.
  const float rise = mark == "medium" ? size * 0.02F : 0;
  draw_face(list, mark, centre - ImVec2{0, rise}, size * 0.235F, opacity);
}

void draw_medallion(ImDrawList& list, ImVec2 centre, float size, float opacity) {
  draw_shadow(list, Rect::around(centre, {size, size}), size / 2, size * 0.08F, opacity);
  list.AddCircleFilled(centre, size * 0.5F, faded(theme::ink, opacity));
  list.AddCircleFilled(centre, size * 0.455F, faded(theme::gold, opacity));
  draw_icon(list, "leader", centre, size * 0.68F, faded(theme::ink, opacity));
}

}  // namespace

Rect medallion_rect(ImVec2 centre, float size) {
  return Rect::around(centre + ImVec2{0.42F, -0.4F} * size, ImVec2{size, size} * 0.48F);
}

void draw_counter(ImDrawList& list, const PieceView& piece, SideInfo::Colour colour, ImVec2 centre,
                  float size, const CounterLook& look) {
  const auto tint = [&look](ImU32 plain) {
    return faded(blend(blend(plain, theme::ink_muted, look.dim * 0.45F), theme::white, look.flash),
                 look.opacity);
  };
  const theme::Livery& livery = theme::livery(colour);
  const Outline outline = outline_of(piece, colour, centre, size);
  const Rect box = outline.box;
  draw_shadow(list, box.moved({0, size * 0.03F}), outline.bottom * box.width(),
              size * (0.07F + (0.12F * look.lift)), look.opacity);

  if (piece.leader) {
    draw_block(list, outline, tint(theme::gold), tint(theme::ink));
    fill(list, outline.grown(-size * 0.06F), tint(livery.body));
    draw_icon(list, "leader", centre, box.width() * 0.62F, tint(theme::gold_bright));
    return;
  }
  draw_block(list, outline, tint(livery.body), tint(livery.dark));
  draw_icon(list, piece.troop, centre + ImVec2{0.01F, -0.08F} * size, size * 0.68F,
            tint(theme::paper));
  draw_pips(list, piece, box, tint(theme::paper), tint(livery.dark));
  if (!piece.mark.empty()) draw_class_mark(list, piece.mark, box, look.opacity);
  if (look.led) {
    const Rect medallion = medallion_rect(centre, size);
    draw_medallion(list, medallion.centre(), medallion.width(), look.opacity);
  }
}

void draw_halo(ImDrawList& list, const PieceView& piece, SideInfo::Colour colour, ImVec2 centre,
               float size, ImU32 light, float thickness) {
  Outline outline = outline_of(piece, colour, centre, size);
  outline.box.max.y += size * 0.05F;
  outline = outline.grown(thickness);
  draw_blur(list, outline.box.grown(thickness * 0.5F), outline.bottom * outline.box.width(),
            thickness * 1.8F, faded(light, 0.75F));
  fill(list, outline.grown(1.5F), faded(theme::with_opacity_of(theme::shadow, light), 0.75F));
  fill(list, outline, light);
}

}  // namespace acies::web
