#include "web/battle/card_face.hpp"

#include <algorithm>
#include <array>

#include "web/render/die.hpp"
#include "web/render/icons.hpp"
#include "web/render/shapes.hpp"
#include "web/ui/column.hpp"

namespace acies::web {
namespace {

constexpr float rounding = 9;
constexpr float face_padding = 5;
constexpr float title_height = 36;
constexpr float emblem_height = 26;

void draw_sections(Ui& ui, const CardView& card, Rect rect, const CardLook& look) {
  constexpr float gap = 3;
  const float width = (rect.width() - (2 * gap)) / 3;
  for (std::size_t at = 0; at < 3; ++at) {
    const float left = rect.min.x + (static_cast<float>(at) * (width + gap));
    const bool ordered = card.sections[look.mirrored ? 2 - at : at];
    const Rect section{{left, rect.min.y}, {left + width, rect.max.y}};
    ui.fill(section, ordered ? look.livery.body : theme::paper_shade, 4);
    if (ordered && !card.emblem.empty()) {
      draw_icon(ui.list(), card.emblem, section.centre(), rect.height() - 4, theme::paper);
    }
  }
}

void draw_emblem(Ui& ui, const CardView& card, Rect rect, const CardLook& look) {
  if (std::ranges::find(card.sections, true) != card.sections.end()) {
    draw_sections(ui, card, rect, look);
    return;
  }
  constexpr std::array<std::string_view, 3> classes{"light", "medium", "heavy"};
  if (std::ranges::find(classes, card.emblem) != classes.end()) {
    ui.fill(rect, theme::paper_shade, 4);
    draw_face(ui.list(), card.emblem, rect.centre(), rect.height());
  } else {
    ui.fill(rect, look.livery.body, 4);
    draw_icon(ui.list(), card.emblem, rect.centre(), rect.height() - 2, theme::paper);
  }
}

Content lines(theme::Type type, std::string_view text) {
  return [=](Column& column) {
    column.tighten();
    column.text(type, theme::ink, text, Align::centre);
  };
}

}  // namespace

void draw_card(Ui& ui, const CardView& card, Rect rect, const CardLook& look) {
  if (!ui.visible(rect)) return;
  draw_shadow(ui.list(), rect, rounding, 3);
  if (look.rim != 0) ui.fill(rect.grown(3), look.rim, rounding + 3);
  ui.fill(rect, theme::paper, rounding);

  const Rect inner = rect.grown(-face_padding);
  ui.push_clip(rect.grown(-1));
  // Capitals are wide, so a long title falls back on the plain face.
  Content title = lines({theme::Face::title, theme::small.size}, card.title);
  if (rect.width() < theme::least_card_width ||
      height_of(ui, inner.width(), title) > title_height) {
    title = lines({theme::Face::bold, theme::small.size}, card.title);
  }
  Column column(ui, inner.min, inner.width());
  set_midway(ui, column.take(title_height), title);
  column.gap(2);
  const Rect band = column.take(emblem_height);
  draw_emblem(ui, card, Rect::around(band.centre(), band.size() - ImVec2{8, 0}), look);
  if (rect.height() > theme::card_tile_height) {
    set_midway(ui, {column.at() + ImVec2{0, 2}, inner.max}, lines(theme::small, card.text));
  }
  ui.pop_clip();
  ui.fill(rect.grown(0.5F), theme::faded(theme::panel, look.dim), rounding);
}

void draw_card_back(Ui& ui, Rect rect, const theme::Livery& livery) {
  if (!ui.visible(rect)) return;
  ui.fill(rect, livery.dark, rounding);
  ui.outline(rect.grown(-6), theme::faded(theme::gold, 0.5F), rounding - 4, 1);
  draw_icon(ui.list(), "laurel", rect.centre(), std::min(rect.width(), rect.height()) / 2,
            theme::faded(theme::gold, 0.7F));
}

}  // namespace acies::web
