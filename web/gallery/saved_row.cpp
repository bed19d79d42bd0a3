#include "web/gallery/saved_row.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include <fmt/format.h>

#include "web/platform/host.hpp"
#include "web/render/fonts.hpp"
#include "web/render/icons.hpp"
#include "web/render/shapes.hpp"
#include "web/ui/button.hpp"

namespace acies::web {
namespace {

constexpr float saved_rounding = 14;
constexpr float saved_padding = 10;
constexpr float standard_width = 56;
constexpr float least_saved = 330;
constexpr float widest_saved = 620;
constexpr theme::Type saved_title{theme::Face::title, 18};

Deed errand(host::Errand what, const SavedGame& game) {
  return [what, id = game.id] { host::tend_saved(what, id); };
}

void set_line(Column& column, theme::Type type, ImU32 colour, std::string_view words) {
  if (column.ui().print() > 1) return column.text(type, colour, words);
  const Rect row = column.take(line_height(type));
  if (measure_text(type, words).x > row.width()) type.size = theme::small.size;
  column.ui().text(type, {row.min.x, row.centre().y - (line_height(type) / 2)}, colour,
                   shortened(type, words, row.width()));
}

void set_facts(Column& column, const SavedGame& game) {
  set_line(column, saved_title, theme::paper, game.title);
  set_line(column, {theme::Face::bold, theme::small.size}, theme::gold, game.turn);
  set_line(column, theme::small, theme::muted, fmt::format("{} · {}", game.seats, game.when));
}

float facts_width(float tile) { return tile - standard_width - theme::touch_target - 18; }

void draw_removed(Ui& ui, const SavedGame& game, Rect rect) {
  ui.outline(rect, theme::hairline, saved_rounding, 1.5F);
  Rect row = Rect::around(rect.centre(), {rect.width() - 32, theme::touch_target});
  draw_button_at_right(
      ui, {"Undo", errand(host::Errand::restore, game), Button::Look::lit, "restore:" + game.id},
      row);
  set_midway(ui, row, [&](Column& column) {
    set_line(column, saved_title, theme::muted, game.title);
    set_line(column, theme::small, theme::muted, "Removed");
  });
}

void draw_saved(Ui& ui, const SavedGame& game, Rect rect) {
  const std::string id = "saved:" + game.id;
  draw_shadow(ui.list(), rect, saved_rounding, 10);
  if (ui.hovered(id)) ui.fill(rect.grown(2), theme::gold, saved_rounding + 2);
  ui.fill(rect, theme::raised, saved_rounding);
  const Rect standard{rect.min, {rect.min.x + standard_width, rect.max.y}};
  const theme::Livery& livery = theme::livery(game.colour);
  ui.list().AddRectFilled(standard.min, standard.max, game.finished ? livery.dark : livery.body,
                          saved_rounding, ImDrawFlags_RoundCornersLeft);
  const bool won = game.finished && game.turn.starts_with("Victory");
  draw_icon(ui.list(), won ? "laurel" : "banner", standard.centre(), 38,
            game.finished && !won ? theme::muted : theme::paper);

  const float right = rect.max.x - theme::touch_target - 4;
  ui.add_button(id, fmt::format("{} {}", game.finished ? "Look back at" : "Continue", game.title),
                {rect.min, {right, rect.max.y}}, errand(host::Errand::resume, game));
  Column column(ui, {standard.max.x + 14, rect.min.y + saved_padding}, facts_width(rect.width()));
  set_facts(column, game);
  draw_button(ui,
              {"Remove " + game.title, errand(host::Errand::remove, game), Button::Look::quiet,
               "remove:" + game.id, "close"},
              Rect::around({right + (theme::touch_target / 2), rect.centre().y},
                           {theme::touch_target, theme::touch_target}));
}

}  // namespace

void SavedRow::set(Column& column, bool cramped) {
  if (games_.empty()) return;
  Ui& ui = column.ui();
  const float gap = cramped ? 12 : 22;
  column.gap(gap);
  column.text({theme::Face::title, cramped ? 22.F : 26.F}, theme::gold, "Continue", Align::centre);

  const auto fit = static_cast<std::size_t>((column.width() + gap) / (least_saved + gap));
  const std::size_t across = std::clamp<std::size_t>(fit, 1, games_.size());
  const std::size_t folded = std::max<std::size_t>(across, 2);
  const std::size_t shown = unfolded_ ? games_.size() : std::min(folded, games_.size());
  const auto count = static_cast<float>(across);
  const float width = std::min(std::floor(((column.width() + gap) / count) - gap), widest_saved);
  const float margin = std::floor((column.width() + gap - ((width + gap) * count)) / 2);
  float height = 0;
  for (std::size_t at = 0; at < shown; ++at) {
    const Content facts = [&](Column& into) { set_facts(into, games_[at]); };
    height = std::max(height, height_of(ui, facts_width(width), facts) + (2 * saved_padding));
  }
  Rect rect;
  for (std::size_t at = 0; at < shown; ++at) {
    if (at % across == 0) {
      column.gap(at == 0 ? 8 : 12);
      rect = column.take(std::ceil(height)).moved({margin, 0});
      rect.max.x = rect.min.x + width;
    }
    if (ui.visible(rect)) (games_[at].removed ? draw_removed : draw_saved)(ui, games_[at], rect);
    rect = rect.moved({width + gap, 0});
  }
  if (games_.size() <= folded) return;
  column.gap(4);
  draw_button(ui,
              {unfolded_ ? "Show fewer" : fmt::format("Show all {} games", games_.size()),
               [this] { unfolded_ = !unfolded_; }, Button::Look::quiet, "saved-games"},
              Rect::around(column.take(theme::touch_target).centre(),
                           {std::min(column.width(), 280.F), theme::touch_target}));
}

}  // namespace acies::web
