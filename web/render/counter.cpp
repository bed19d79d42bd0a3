#include "web/render/counter.hpp"

#include <algorithm>
#include <array>

#include "web/render/icons.hpp"
#include "web/render/outline.hpp"
#include "web/theme.hpp"

namespace acies::web {
namespace {

using theme::faded;

/// How far the point of a counter stands out from its front, as a share of its width.
constexpr float nose = 0.3F;

Outline outline_of(const PieceView& piece, SideInfo::Colour colour, ImVec2 centre, float size,
                   const CounterLook& look) {
  const bool red = colour == SideInfo::Colour::red;
  if (piece.leader) {
    const float width = size * theme::leader_share;
    const float corner = width * (red ? 0.3F : 0.5F);
    return {centre, {width, width}, corner, corner};
  }
  if (look.facing) {
    const Outline turned{centre, ImVec2{0.94F, 0.86F} * size, 0, size * (red ? 0.06F : 0.42F),
                         *look.facing};
    return turned.moved(towards(turned.angle) * (-0.04F * size));
  }
  return {centre, {size, size}, size * (red ? 0.07F : 0.42F), size * (red ? 0.07F : 0.24F)};
}

/// The point in front of an outline, `by` pixels larger than its own.
void fill_nose(ImDrawList& list, const Outline& outline, float by, ImU32 colour) {
  const ImVec2 half = outline.size / 2;
  const float tip = half.y + (nose * outline.size.x) + (1.17F * by);
  const std::array points{outline.at(-half.x - by, half.y - by),
                          outline.at(-half.x - by, half.y + (0.57F * by)), outline.at(0, tip),
                          outline.at(half.x + by, half.y + (0.57F * by)),
                          outline.at(half.x + by, half.y - by)};
  list.AddConvexPolyFilled(points.data(), points.size(), colour);
}

void draw_nose(ImDrawList& list, const Outline& outline, const Paint& paint) {
  const ImVec2 half = outline.size / 2;
  fill_nose(list, outline, std::max(0.8F, half.x * 0.04F), paint.edge);
  // Its notch keeps it apart from the silhouette, which has the same colour.
  const float height = nose * outline.size.x;
  const std::array points{
      outline.at(-half.x * 0.94F, half.y), outline.at(0, half.y + (height * 0.94F)),
      outline.at(half.x * 0.94F, half.y), outline.at(0, half.y + (height * 0.22F))};
  fill_nose(list, outline, 0, paint.body);
  list.AddConcavePolyFilled(points.data(), points.size(), paint.figure);
}

void draw_pips(ImDrawList& list, const PieceView& piece, Rect box, const Paint& paint) {
  const int count = std::max({piece.full_strength, piece.strength, 1});
  const float size = box.width();
  const float pitch = size * std::min(0.17F, 0.76F / static_cast<float>(count));
  for (int i = 0; i < count; ++i) {
    const float along = static_cast<float>(i) - (static_cast<float>(count - 1) / 2);
    const Rect pip = Rect::around({box.centre().x + (along * pitch), box.max.y - (size * 0.125F)},
                                  {pitch * 0.76F, size * 0.115F});
    list.AddRectFilled(pip.min, pip.max, i < piece.strength ? paint.figure : paint.edge,
                       size * 0.025F);
  }
}

void draw_badges(ImDrawList& list, const PieceView& piece, ImVec2 centre, float size,
                 const CounterLook& look) {
  if (piece.rated) {
    // A number that is too large for its counter follows behind, to leave the silhouette clear.
    const float radius = std::max(least_rating, size * 0.235F);
    const ImVec2 out = size < 3.2F * radius && look.facing
                           ? towards(*look.facing) * -((size * 0.42F) + (radius * 0.7F))
                           : ImVec2{-0.42F, 0.34F} * size;
    draw_class(list, piece, centre + out, radius, look.opacity);
  } else {
    draw_class(list, piece, centre - ImVec2{size, size} * 0.42F, size * 0.168F, look.opacity);
  }
  draw_state(list, piece, centre + ImVec2{-0.46F, piece.rated ? -0.36F : 0.05F} * size,
             size * 0.19F, look);
  draw_veteran(list, piece, centre + ImVec2{0.46F, 0.42F} * size, size * 0.16F, look.opacity);
  const Rect medallion = medallion_rect(centre, size);
  draw_medallion(list, medallion.centre(), medallion.width() / 2, look);
}

}  // namespace

Rect medallion_rect(ImVec2 centre, float size) {
  return Rect::around(centre + ImVec2{0.42F, -0.4F} * size, ImVec2{size, size} * 0.48F);
}

void draw_counter(ImDrawList& list, const PieceView& piece, SideInfo::Colour colour, ImVec2 centre,
                  float size, const CounterLook& look) {
  const Paint paint(piece, colour, look);
  const Outline outline = outline_of(piece, colour, centre, size, look);
  const float thickness = outline.size.x * 0.055F;
  draw_shadow(list, outline.moved({0, size * 0.03F}), size * (0.07F + (0.12F * look.lift)),
              look.opacity);

  if (piece.leader) {
    draw_block(list, outline, look.tint(theme::gold), look.tint(theme::ink), thickness);
    fill(list, outline.grown(-size * 0.06F), paint.body);
    draw_icon(list, "leader", centre, outline.size.x * 0.62F, look.tint(theme::gold_bright));
    return;
  }
  if (look.facing) fill_nose(list, outline.moved({0, thickness}), 0.8F, paint.edge);
  draw_block(list, outline, paint.body, paint.edge, thickness);
  if (look.facing) draw_nose(list, outline, paint);
  if (piece.rated) {
    draw_icon(list, silhouette_of(piece), outline.centre + ImVec2{0.03F * size, 0}, size * 0.72F,
              paint.figure);
  } else {
    draw_icon(list, piece.troop, centre + ImVec2{0.01F, -0.08F} * size, size * 0.68F, paint.figure);
    draw_pips(list, piece, Rect::around(centre, {size, size}), paint);
  }
  draw_badges(list, piece, centre, size, look);
}

void draw_halo(ImDrawList& list, const PieceView& piece, SideInfo::Colour colour, ImVec2 centre,
               float size, const CounterLook& look, ImU32 light) {
  const float thickness = size * (0.09F + (0.03F * look.lift));
  Outline outline = outline_of(piece, colour, centre, size, look).moved({0, size * 0.025F});
  if (!look.facing) outline.size.y += size * 0.05F;
  draw_blur(list, outline.grown(thickness * 1.5F), thickness * 1.8F, faded(light, 0.75F));
  const auto layer = [&](float by, ImU32 shade) {
    fill(list, outline.grown(by), shade);
    if (look.facing) fill_nose(list, outline, by, shade);
  };
  layer(thickness + 1.5F, faded(theme::with_opacity_of(theme::shadow, light), 0.75F));
  layer(thickness, light);
}

}  // namespace acies::web
