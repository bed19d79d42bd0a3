#include "web/chart/tokens.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "web/render/fonts.hpp"
#include "web/render/icons.hpp"
#include "web/render/outline.hpp"
#include "web/render/shapes.hpp"

namespace acies::web {
namespace {

struct Face {
  std::string_view icon;
  ImU32 body;
  ImU32 figure;
  ImU32 edge;
  bool gilt = false;
};

/// Troops are in their side's colour, and what is built is pale.
Face face_of(const Token& token) {
  const theme::Livery& side = token.roman ? theme::red : theme::blue;
  const ImU32 stone = token.roman ? theme::red.body : theme::ink;
  const ImU32 wall = token.roman ? theme::red.body : theme::ink_muted;
  switch (token.kind) {
    case Token::Kind::legion:
      return {"eagle", side.body, theme::gold_bright, side.dark};
    case Token::Kind::general:
      return {"leader", theme::gold, side.dark, theme::gold_dark};
    case Token::Kind::garrison:
      return {"tower", side.dark, theme::paper, theme::shadow};
    case Token::Kind::works:
      return {"works", theme::paper_shade, token.roman ? side.dark : stone, theme::ink_muted};
    case Token::Kind::city:
      return {"city", theme::paper, stone, wall};
    case Token::Kind::capital:
      return {"city", theme::gold_bright, stone, wall, true};
    case Token::Kind::tribe:
      return {"tribesman", side.body, theme::paper, side.dark};
    case Token::Kind::army:
      return {"host", side.dark, side.pale, theme::shadow};
    case Token::Kind::chief:
      break;
  }
  return {"crown", side.dark, theme::gold, theme::shadow, true};
}

Outline outline_of(Rect rect, bool square) {
  const float radius = rect.height() * (square ? 0.16F : 0.5F);
  return {rect.centre(), rect.size(), radius, radius};
}

/// A block whose edge and thickness are all inside `rect`. Gives its top.
Outline draw_piece(ImDrawList& list, Rect rect, bool square, ImU32 body, ImU32 edge,
                   const CounterLook& look) {
  const float thickness = rect.height() * 0.05F;
  const Outline top =
      outline_of(rect.grown(-0.7F - (thickness / 2)), square).moved({0, -thickness / 2});
  draw_shadow(list, top, thickness + 0.6F + (5 * look.lift), look.opacity);
  draw_block(list, top, look.tint(body), look.tint(edge), thickness);
  return top;
}

}  // namespace

void draw_token(ImDrawList& list, const ChartLayout::Item& item, ImVec2 origin, const Token& token,
                const CounterLook& look) {
  const Face face = face_of(token);
  const Rect rect = item.rect.moved(origin);
  const float side = rect.height();
  const Outline top = draw_piece(list, rect, token.roman, face.body, face.edge, look);
  if (face.gilt || token.marching) {
    stroke(
        list, top.grown(-side * 0.03F),
        look.tint(token.marching ? theme::retreat_light : (token.roman ? face.edge : theme::gold)),
        side * 0.06F);
  }

  const std::string words = words_of(token);
  const ImU32 lettering = look.tint(face.body == theme::red.body ? theme::white : face.figure);
  if (!item.worded) {
    const bool bold = token.kind == Token::Kind::legion || token.kind == Token::Kind::general;
    draw_icon(list, face.icon, top.centre, side * (bold ? 0.72F : (token.roman ? 0.64F : 0.58F)),
              look.tint(face.figure));
  } else if (side < theme::least_full_token || !token.roman) {
    draw_spaced_text(list, theme::token_type, top.centre, lettering, words);
  } else {
    const float room = top.size.y - 15;
    draw_icon(list, face.icon, top.at(0, 6), room * 0.92F, look.tint(face.figure));
    draw_spaced_text(list, theme::token_type, top.at(0, -room / 2), lettering, words);
  }

  if (item.chip.empty()) return;
  const Rect chip = item.chip.moved(origin);
  list.AddRectFilled(chip.min, chip.max, look.tint(theme::paper), 6);
  list.AddRectFilled(chip.grown(-1).min, chip.grown(-1).max, look.tint(theme::panel), 5);
  draw_spaced_text(list, theme::token_type, chip.centre(), look.tint(theme::white), words);
}

void draw_mark(ImDrawList& list, Rect rect, Site::Kind kind, SiteView::Hold hold) {
  const bool roman = hold == SiteView::Hold::rome;
  if (kind == Site::Kind::camp) {
    const Outline top = draw_piece(list, rect, true, theme::red.pale, theme::red.body, {});
    draw_icon(list, "tent", top.centre, rect.height() * 0.66F, theme::red.body);
    return;
  }
  ImU32 body = theme::paper;
  if (kind == Site::Kind::wilderness) body = theme::wildwood;
  if (kind == Site::Kind::homeland) body = theme::blue.pale;
  const ImU32 edge = kind == Site::Kind::homeland ? theme::blue.body : theme::ink_muted;
  const Outline top = draw_piece(list, rect, roman, roman ? theme::red.body : body,
                                 roman ? theme::red.dark : edge, {});
  if (kind == Site::Kind::homeland)
    draw_icon(list, "tent", top.at(0, rect.height() * 0.04F), rect.height() * 0.58F, edge);
  if (kind == Site::Kind::settled)
    list.AddCircleFilled(top.centre, rect.height() * 0.15F, roman ? theme::paper : edge);
}

void draw_glow(ImDrawList& list, Rect rect, bool square, ImU32 light, float strength) {
  const Outline outline = outline_of(rect, square).grown(1.6F + (3.4F * strength));
  draw_blur(list, outline.grown(2 + (3 * strength)), 5,
            theme::faded(light, 0.55F + (0.3F * strength)));
  fill(list, outline.grown(1), theme::faded(theme::shadow, 0.45F));
  fill(list, outline, light);
  fill(list, outline_of(rect, square).grown(0.3F), theme::ink);
}

void draw_badge(ImDrawList& list, Rect rect, const ChartMarks::Badge& badge) {
  constexpr std::array plates{theme::panel, theme::good, theme::fair, theme::danger,
                              theme::blue.body};
  draw_shadow(list, rect, theme::corner, 2);
  list.AddRectFilled(rect.min, rect.max, plates[static_cast<std::size_t>(badge.tone)],
                     theme::corner);
  draw_spaced_text(list, theme::token_type, rect.centre(),
                   badge.tone == ChartMarks::Badge::Tone::fair ? theme::ink : theme::white,
                   badge.text);
}

void draw_name(ImDrawList& list, theme::Type type, ImVec2 centre, ImU32 colour,
               std::string_view name, float opacity) {
  const ImVec2 corner = on_pixel(centre - measure_text(type, name) / 2);
  for (int step = 0; step < 8; ++step) {
    const ImVec2 offset = towards(full_turn * static_cast<float>(step) / 8) * 1.45F;
    draw_text(list, type, corner + offset, theme::faded(theme::name_halo, opacity), name);
  }
  draw_text(list, type, corner, theme::faded(colour, opacity), name);
}

}  // namespace acies::web
