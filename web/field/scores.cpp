#include "web/field/scores.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "web/battle/title_bar.hpp"
#include "web/render/fonts.hpp"
#include "web/render/icons.hpp"

namespace acies::web {
namespace {

constexpr float banner_size = 24;
constexpr int most_banners = 10;
constexpr ImU32 unwon = theme::blend(theme::hairline, theme::muted, 0.15F);

void draw_banner(Ui& ui, ImVec2& pen, ImU32 colour, float size = banner_size) {
  const ImVec2 centre = pen + ImVec2{size / 2, 0};
  if (ui.visible(Rect::around(centre, {size, size}))) {
    draw_icon(ui.list(), "banner", centre, size, colour);
  }
  pen.x += size < banner_size ? size - 1 : size + 2;
}

/// In the shape of the side's counters, where there is no room for its name.
void draw_side_mark(Ui& ui, ImVec2& pen, SideInfo::Colour colour, float size) {
  ui.fill(Rect::around(pen + ImVec2{size / 2, 0}, {size, size}), theme::livery(colour).bright,
          colour == SideInfo::Colour::red ? 2 : size / 2);
  pen.x += size + 3;
}

/// Fills towards the target: smoothly if it is a gauge, and else a banner at a time.
void draw_meter(Ui& ui, Rect rect, const SideView& side, ImU32 colour) {
  const auto target = static_cast<float>(std::max(side.target, 1));
  if (side.gauge.empty() && side.target <= most_banners) {
    for (int at = 0; at < side.target; ++at) {
      const float left = rect.min.x + (rect.width() * static_cast<float>(at) / target);
      ui.fill({{left, rect.min.y}, {left + (rect.width() / target) - 1, rect.max.y}},
              at < side.score ? colour : unwon, 1);
    }
    return;
  }
  ui.fill(rect, unwon, rect.height() / 2);
  rect.max.x = rect.min.x + (rect.width() * std::min(static_cast<float>(side.score) / target, 1.F));
  if (side.score > 0) ui.fill(rect, colour, rect.height() / 2);
}

// Each of these draws both scores from `start`, and returns the width that it took.

/// One above the other, where room is short.
float draw_stacked(Ui& ui, const Battle& battle, ImVec2 start) {
  float width = 0;
  const std::vector<SideView>& sides = battle.shown().sides;
  for (std::size_t at = 0; at < sides.size(); ++at) {
    const SideView& side = sides[at];
    const ImU32 colour = theme::livery(battle.match().info().sides[at].colour).bright;
    ImVec2 pen = start + ImVec2{0, at == 0 ? -9.F : 9.F};
    draw_side_mark(ui, pen, battle.match().info().sides[at].colour, 11);
    const float meter = side.gauge.empty() ? 50 : 26;
    draw_meter(ui, {pen - ImVec2{0, 4}, pen + ImVec2{meter, 5}}, side, colour);
    pen.x += meter + 6;
    write_on(ui, pen, theme::small, colour,
             side.panicked ? "Panic!"
                           : fmt::format("{}/{}{}", side.score, side.target,
                                         side.gauge.empty() ? "" : " lost"));
    width = std::max(width, pen.x - start.x);
  }
  return width;
}

float draw_gauges(Ui& ui, const Battle& battle, ImVec2 start) {
  ImVec2 pen = start;
  const std::vector<SideView>& sides = battle.shown().sides;
  for (std::size_t at = 0; at < sides.size(); ++at) {
    const SideView& side = sides[at];
    if (at > 0) pen.x += 28;
    const float width = std::max(measure_text(theme::small, side.gauge).x, 150.F);
    ui.text(theme::small, pen - ImVec2{0, 18}, theme::paper, side.gauge);
    draw_meter(ui, {pen + ImVec2{0, 5}, pen + ImVec2{width, 13}}, side,
               theme::livery(battle.match().info().sides[at].colour).bright);
    pen = pen + ImVec2{width + 6, 8};
    write_on(ui, pen, side.panicked ? theme::strong : theme::small,
             side.panicked ? theme::disorder : theme::muted, side.panicked ? "Panic!" : "panic");
    pen.y = start.y;
  }
  return pen.x - start.x;
}

float draw_banners(Ui& ui, const Battle& battle, ImVec2 start, bool in_full) {
  ImVec2 pen = start;
  const std::vector<SideView>& sides = battle.shown().sides;
  for (std::size_t at = 0; at < sides.size(); ++at) {
    const SideInfo& info = battle.match().info().sides[at];
    const ImU32 colour = theme::livery(info.colour).bright;
    if (at > 0) pen.x += in_full ? 24 : 6;
    if (in_full) {
      write_on(ui, pen, theme::body, theme::paper, info.name);
      pen.x += theme::gap;
    }
    if (in_full && sides[at].target <= most_banners) {
      for (int banner = 0; banner < sides[at].target; ++banner) {
        draw_banner(ui, pen, banner < sides[at].score ? colour : unwon,
                    sides[at].target > 7 ? 19 : banner_size);
      }
    } else {
      const ImVec2 centre = pen + ImVec2{10, 0};
      draw_side_mark(ui, pen, info.colour, 20);
      if (ui.visible(Rect::around(centre, {20, 20})))
        draw_icon(ui.list(), "banner", centre, 14, theme::panel);
      write_on(ui, pen, theme::body, theme::paper,
               fmt::format("{}/{}", sides[at].score, sides[at].target));
    }
  }
  return pen.x - start.x;
}

}  // namespace

float draw_scores(Ui& ui, const Battle& battle, ImVec2 start, bool in_full) {
  const std::vector<SideView>& sides = battle.shown().sides;
  const bool gauged = !sides.front().gauge.empty();
  if (in_full)
    return gauged ? draw_gauges(ui, battle, start) : draw_banners(ui, battle, start, true);
  const bool long_count = std::ranges::max(sides, {}, &SideView::target).target >= most_banners;
  return gauged || long_count ? draw_stacked(ui, battle, start)
                              : draw_banners(ui, battle, start, false);
}

}  // namespace acies::web
