#include "web/battle/title_bar.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "web/platform/host.hpp"
#include "web/render/fonts.hpp"
#include "web/render/icons.hpp"
#include "web/ui/button.hpp"

namespace acies::web {
namespace {

constexpr float banner_size = 24;
constexpr int most_banners = 10;
constexpr ImU32 unwon = theme::blend(theme::hairline, theme::muted, 0.15F);

/// Draws one line from `pen`, which is halfway up it, and moves the pen on.
void write(Ui& ui, ImVec2& pen, theme::Type type, ImU32 colour, std::string_view words) {
  ui.text(type, pen - ImVec2{0, line_height(type) / 2}, colour, words);
  pen.x += measure_text(type, words).x;
}

void draw_banner(Ui& ui, ImVec2& pen, ImU32 colour, float size = banner_size) {
  const ImVec2 centre = pen + ImVec2{size / 2, 0};
  if (ui.visible(Rect::around(centre, {size, size}))) {
    draw_icon(ui.list(), "banner", centre, size, colour);
  }
  pen.x += size < banner_size ? size - 1 : size + 2;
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
    const float meter = side.gauge.empty() ? 60 : 40;
    draw_meter(ui, {pen - ImVec2{0, 4}, pen + ImVec2{meter, 5}}, side, colour);
    pen.x += meter + 6;
    write(ui, pen, theme::small, colour,
          side.panicked
              ? "Panic!"
              : fmt::format("{}/{}{}", side.score, side.target, side.gauge.empty() ? "" : " lost"));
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
    write(ui, pen, side.panicked ? theme::strong : theme::small,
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
      write(ui, pen, theme::body, theme::paper, info.name);
      pen.x += theme::gap;
    }
    if (in_full && sides[at].target <= most_banners) {
      for (int banner = 0; banner < sides[at].target; ++banner) {
        draw_banner(ui, pen, banner < sides[at].score ? colour : unwon,
                    sides[at].target > 7 ? 19 : banner_size);
      }
    } else {
      draw_banner(ui, pen, colour);
      write(ui, pen, theme::body, theme::paper,
            fmt::format("{}/{}", sides[at].score, sides[at].target));
    }
  }
  return pen.x - start.x;
}

float draw_scores(Ui& ui, const Battle& battle, ImVec2 start, bool in_full) {
  const std::vector<SideView>& sides = battle.shown().sides;
  const bool gauged = !sides.front().gauge.empty();
  if (in_full)
    return gauged ? draw_gauges(ui, battle, start) : draw_banners(ui, battle, start, true);
  const bool long_count = std::ranges::max(sides, {}, &SideView::target).target >= most_banners;
  return gauged || long_count ? draw_stacked(ui, battle, start)
                              : draw_banners(ui, battle, start, false);
}

void draw_buttons(Ui& ui, Battle& battle, Rect& row, Layout::Shape shape) {
  const auto add = [&](const char* label, Deed deed) {
    draw_button_at_right(ui, {label, std::move(deed), Button::Look::quiet}, row, 0);
  };
  add("Menu", [&] { battle.attention().overlay = Overlay::menu; });
  if (shape == Layout::Shape::wide) {
    add("Share", [&] { host::share(battle.match().link()); });
  } else {
    add("Log", [&] { battle.attention().overlay = Overlay::log; });
  }
  if (!ui.narrow()) add("Manual", [&] { battle.shell().open_manual(""); });
}

}  // namespace

void draw_title_bar(Ui& ui, Battle& battle, const Layout& layout) {
  const Rect bar = layout.title;
  ui.fill(bar, theme::panel);
  ui.add_backdrop("title", bar);
  Rect row = Rect::around(bar.centre(), {bar.width() - theme::gap, theme::touch_target});
  row.min.x = ui.narrow() ? 12 : theme::margin;
  draw_buttons(ui, battle, row, layout.shape);

  const bool in_full = bar.width() >= 1000;
  ui.push_clip({});
  const float scores = draw_scores(ui, battle, {}, in_full);
  ui.pop_clip();
  row.max.x -= scores + (in_full ? std::min(row.width() / 10, 130.F) : 2);
  draw_scores(ui, battle, {row.max.x, row.centre().y}, in_full);

  const ScenarioInfo& info = battle.match().info();
  const theme::Type type =
      in_full ? theme::heading : theme::Type{theme::Face::title, ui.narrow() ? 15.F : 16.F};
  const float room = row.width() - 2;
  const bool fits = measure_text(type, info.title).x <= room || info.short_title.empty();
  const std::string title = shortened(type, fits ? info.title : info.short_title, room);
  const std::string& clock = battle.shown().clock;
  const std::string turn = clock.empty() ? fmt::format("Turn {}", battle.shown().turn) : clock;
  const std::string when = info.date.empty() ? turn : fmt::format("{} · {}", info.date, turn);
  const float after = row.min.x + measure_text(type, title).x + 14;
  const bool beside = after + measure_text(theme::body, when).x < row.max.x - theme::gap;
  // Turns that are counted out matter too much to leave off, so they go under the title.
  const bool under = !beside && !clock.empty();
  ImVec2 pen{row.min.x, row.centre().y - (under ? 9 : 0)};
  write(ui, pen, type, theme::paper, title);
  pen = under ? ImVec2{row.min.x, pen.y + 19} : ImVec2{after, pen.y};
  if (beside) write(ui, pen, theme::body, theme::muted, when);
  if (under) write(ui, pen, theme::small, theme::muted, clock);
}

}  // namespace acies::web
