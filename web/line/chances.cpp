#include "web/line/chances.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include <fmt/format.h>

#include "web/line/fighter.hpp"
#include "web/render/fonts.hpp"
#include "web/render/shapes.hpp"
#include "web/ui/column.hpp"

namespace acies::web {
namespace {

constexpr theme::Type figure_type = theme::token_type;
constexpr float pill_rounding = 6;
/// A narrower strip leaves its words to the margin.
constexpr float least_worded = 84;

bool helps(const Aim::Relief& relief) { return relief.after.over != relief.before.over; }

const Aim::Relief* relief_for(const Aim* aim, PieceId unit) {
  if (aim == nullptr) return nullptr;
  const auto found = std::ranges::find(aim->reliefs, unit, &Aim::Relief::unit);
  return found != aim->reliefs.end() && helps(*found) ? &*found : nullptr;
}

void draw_relief(Ui& ui, Rect cell, const Aim::Relief& relief) {
  ui.list().AddLine({cell.min.x + 7, cell.centre().y + 1}, {cell.max.x - 7, cell.centre().y + 1},
                    theme::paper, 1.5F);
  const Rect plate = cell.moved({0, cell.height() + 8}).grown(1);
  draw_shadow(ui.list(), plate, pill_rounding, 5);
  ui.fill(plate.grown(2), theme::paper, pill_rounding + 2);
  ui.fill(plate, risk_colour(relief.after), pill_rounding);
  draw_arrowhead(ui.list(), {plate.centre().x, plate.min.y + 3}, {0, 11}, theme::paper);
  ui.centred_text(figure_type, plate.centre() + ImVec2{0, 1}, theme::white,
                  risk_words(relief.after));
}

/// Against the right of `row`, which loses the room.
void draw_risk(Ui& ui, Rect& row, Fraction death) {
  const Rect plate{{row.max.x - 38, row.min.y + 1}, row.max - ImVec2{0, 1}};
  ui.fill(plate, risk_colour(death), 4);
  ui.centred_text(figure_type, plate.centre(), theme::white, risk_words(death));
  row.max.x = plate.min.x;
}

void set_relief(Column& column, const Aim::Relief& relief, std::string_view who) {
  Ui& ui = column.ui();
  Rect row = column.take(21);
  draw_risk(ui, row, relief.after);
  if (helps(relief)) {
    const ImVec2 tip{row.max.x - 2, row.centre().y};
    ui.list().AddTriangleFilled(tip + ImVec2{-7, -5}, tip, tip + ImVec2{-7, 5}, theme::ink);
    row.max.x -= 12;
    draw_risk(ui, row, relief.before);
  }
  if (measure_text(theme::small, who).x > row.width()) who = who == "This unit" ? "Own" : "Next";
  ui.text(theme::small, row.min, theme::ink, who);
}

}  // namespace

void draw_chances(Ui& ui, const LineLayout& layout, const LineView& line, const Aim* aim) {
  const bool stubborn =
      std::ranges::any_of(line.fighters, [](const Fighter& each) { return each.hits > 1; });
  const char* blow = stubborn ? "hit" : "kill";
  Rect first = layout.area.moved({layout.area.width(), 0});
  for (const Fighter& fighter : line.fighters) {
    if (!fighter.kill || !fighter.death) continue;
    const Rect rect = layout.chances(fighter.at);
    const bool worded = rect.width() >= least_worded;
    if (!worded && rect.min.x < first.min.x) first = rect;
    const Rect upper{rect.min, {rect.max.x, rect.centre().y}};
    const Rect lower{{rect.min.x, rect.centre().y}, rect.max};
    ui.fill(rect, theme::faded(theme::panel, 0.92F), pill_rounding);
    ui.list().AddRectFilled(lower.min, lower.max, risk_colour(*fighter.death), pill_rounding,
                            ImDrawFlags_RoundCornersBottom);
    const std::string kill = percent(fighter.selected && aim != nullptr ? aim->hit : *fighter.kill);
    const std::string death = risk_words(*fighter.death);
    ui.centred_text(figure_type, upper.centre(), theme::paper,
                    worded ? fmt::format("{} to {}", kill, blow) : kill);
    ui.centred_text(figure_type, lower.centre(), theme::white,
                    worded && fighter.death->over > 0 ? death + " to die" : death);
    if (const Aim::Relief* relief = relief_for(aim, fighter.id)) draw_relief(ui, lower, *relief);
  }
  if (first.min.x >= layout.area.max.x) return;
  const Rect legend{{first.min.x - 29, first.min.y}, {first.min.x - 2, first.max.y}};
  ui.fill(legend, theme::faded(theme::paper, 0.9F), pill_rounding);
  const ImVec2 half{0, legend.height() / 4};
  ui.centred_text(theme::small, legend.centre() - half, theme::ink, blow);
  ui.centred_text(theme::small, legend.centre() + half, theme::ink, "die");
}

Rect aim_card_rect(const LineLayout& layout, std::size_t position) {
  constexpr float height = 120;
  const Rect foot = layout.foot;
  if (layout.beside) {
    const float top = foot.centre().y + (position == 0 ? -height - 3 : 3);
    return {{foot.min.x, top}, {foot.max.x, top + height}};
  }
  const float width = std::min(std::floor((foot.width() - 18) / 2), 290.F);
  const float left = std::floor(foot.centre().x) + (position == 0 ? -width - 4 : 4);
  return {{left, foot.min.y + 2}, {left + width, foot.min.y + 2 + height}};
}

void draw_aim_card(Ui& ui, Rect rect, const LineView& line, const Aim& aim, bool lit) {
  const Fighter& target = *find_fighter(line, aim.target);
  draw_shadow(ui.list(), rect, theme::corner, 6);
  if (lit) ui.fill(rect.grown(3), theme::aim_light, theme::corner + 3);
  ui.fill(rect, theme::paper, theme::corner);
  const bool roomy = rect.width() > 240;
  const float rim = roomy ? 14 : 7;
  Column column(ui, rect.min + ImVec2{rim, 6}, rect.width() - (2 * rim));
  const auto say = [&](theme::Type type, ImU32 colour, std::string_view words) {
    ui.text(type, column.take(21).min, colour, shortened(type, words, column.width() + 4));
  };
  const char* side = &aim == line.aims.data() ? "Left" : "Right";
  say(theme::strong, theme::ink, fmt::format("{}: {}", side, target.name));
  say(theme::small, theme::ink,
      fmt::format("{} to {} them", percent(aim.hit), target.hits > 1 ? "hit" : "kill"));
  column.gap(2);
  if (target.hits > 1) {
    say(theme::small, theme::ink_muted,
        roomy ? "Risk of death, after two hits" : "Risk after two hits");
  } else {
    say(theme::small, theme::ink_muted,
        roomy ? "Risk of death, if they fall" : "Risk if they fall");
  }
  for (const bool own : {true, false}) {
    for (const Aim::Relief& relief : aim.reliefs) {
      if (find_fighter(line, relief.unit)->selected == own)
        set_relief(column, relief, own ? "This unit" : "Neighbour");
    }
  }
  if (aim.reliefs.size() == 1) say(theme::small, theme::ink_muted, "No neighbour gains");
}

}  // namespace acies::web
