#include "web/render/die.hpp"

#include <array>
#include <cmath>
#include <cstddef>

#include "web/render/fonts.hpp"
#include "web/render/geometry.hpp"
#include "web/render/icons.hpp"
#include "web/render/shapes.hpp"
#include "web/theme.hpp"

namespace acies::web {
namespace {

using theme::faded;

constexpr float die_rounding = 0.2F;
constexpr float symbol = 0.66F;

ImU32 colour_of(std::string_view face) {
  if (face == "light") return theme::light_class;
  if (face == "medium") return theme::medium_class;
  if (face == "heavy") return theme::heavy_class;
  return theme::ink;
}

/// Clear for a die that did nothing.
ImU32 rim_of(Die::Effect effect) {
  switch (effect) {
    case Die::Effect::hit:
      return theme::gold;
    case Die::Effect::flag:
      return theme::retreat_light;
    case Die::Effect::gain:
    case Die::Effect::again:
      return theme::light_class;
    case Die::Effect::miss:
    case Die::Effect::ignored:
      break;
  }
  return 0;
}

void draw_cube(ImDrawList& list, Rect box, ImU32 colour) {
  const float size = box.width();
  const ImU32 edge = theme::blend(colour, theme::shadow, 0.25F);
  list.AddRectFilled(box.min, box.max, theme::with_opacity_of(edge, colour), size * die_rounding);
  list.AddRectFilled(box.min, box.max - ImVec2{0, size * 0.06F}, colour, size * die_rounding);
}

void draw_symbol(ImDrawList& list, std::string_view face, ImVec2 centre, float size, ImU32 colour) {
  if (!is_numbered(face)) {
    draw_icon(list, face, centre, size, colour);
    return;
  }
  // Pips come in opposite pairs, and an odd one is in the middle.
  constexpr std::array<ImVec2, 3> pairs{{{1, -1}, {1, 1}, {1, 0}}};
  const auto pips = static_cast<std::size_t>(face.front() - '0');
  const float radius = size * 0.145F;
  if (pips % 2 == 1) list.AddCircleFilled(centre, radius * (pips == 1 ? 1.35F : 1), colour);
  for (std::size_t pair = 0; pair < pips / 2; ++pair) {
    list.AddCircleFilled(centre + pairs[pair] * (size * 0.37F), radius, colour);
    list.AddCircleFilled(centre - pairs[pair] * (size * 0.37F), radius, colour);
  }
}

}  // namespace

bool is_numbered(std::string_view face) { return face.size() == 1 && face >= "1" && face <= "6"; }

void draw_face(ImDrawList& list, std::string_view face, ImVec2 centre, float size, float opacity) {
  draw_symbol(list, face, centre, size, faded(colour_of(face), opacity));
}

void draw_die(ImDrawList& list, const Die& die, ImVec2 centre, float size, float opacity) {
  Rect box = Rect::around(centre, {size, size});
  const ImU32 rim = rim_of(die.effect);
  if (rim != 0) {
    list.AddRectFilled(box.min, box.max, faded(rim, opacity), size * die_rounding * 1.3F);
  }
  box = box.grown(-size * 0.085F);
  draw_cube(list, box, faded(rim != 0 ? theme::paper : theme::neutral, opacity));
  draw_symbol(
      list, die.face, centre - ImVec2{0, size * 0.02F}, box.width() * symbol,
      faded(theme::blend(colour_of(die.face), theme::ink_muted, rim != 0 ? 0 : 0.45F), opacity));
  if (die.effect == Die::Effect::ignored) {
    const Rect stroke = box.grown(-size * 0.08F);
    list.AddLine(stroke.min, stroke.max, faded(theme::paper, opacity), size * 0.09F);
  }
}

void draw_d8(ImDrawList& list, const Die& die, ImVec2 centre, float size, float radians) {
  const ImU32 rim = rim_of(die.effect);
  const ImU32 body = rim != 0 ? theme::paper : theme::blend(theme::neutral, theme::paper, 0.45F);
  const int first = list.VtxBuffer.Size;
  const auto corner = [&](std::size_t at, float radius) {
    return centre + towards(full_turn * static_cast<float>(at) / 6) * radius;
  };
  const auto hexagon = [&](float radius, ImU32 colour) {
    std::array<ImVec2, 6> points;
    for (std::size_t at = 0; at < points.size(); ++at) points[at] = corner(at, radius);
    list.AddConvexPolyFilled(points.data(), points.size(), colour);
  };
  const float radius = size * 0.52F;
  hexagon(size * 0.58F, rim != 0 ? rim : theme::ink);
  hexagon(radius, theme::blend(body, theme::ink_muted, 0.42F));
  list.AddTriangleFilled(corner(0, radius), corner(2, radius), corner(4, radius), body);
  draw_spaced_text(list, {theme::Face::bold, std::round(size * 0.52F)},
                   centre - ImVec2{0, size * 0.03F}, theme::ink, die.face);
  carry(list, first, centre, centre, radians);
}

void draw_tumbling_die(ImDrawList& list, std::string_view face, ImVec2 centre, float size,
                       float radians, float opacity) {
  const Rect box = Rect::around(centre, {size, size}).grown(-size * 0.085F);
  draw_shadow(list, box, size / 3, size * 0.12F, opacity);
  const int first = list.VtxBuffer.Size;
  draw_cube(list, box, faded(theme::paper, opacity));
  draw_face(list, face, centre, box.width() * symbol, opacity);
  carry(list, first, centre, centre, radians);
}

}  // namespace acies::web
