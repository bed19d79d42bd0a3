#include "web/battle/title_bar.hpp"

#include <fmt/format.h>

#include "web/platform/host.hpp"
#include "web/render/fonts.hpp"
#include "web/render/icons.hpp"
#include "web/ui/button.hpp"

namespace acies::web {
namespace {

constexpr float banner_size = 24;
constexpr int most_banners = 10;

/// Draws one line from `pen`, which is halfway up it, and moves the pen on.
void write(Ui& ui, ImVec2& pen, theme::Type type, ImU32 colour, std::string_view words) {
  ui.text(type, pen - ImVec2{0, line_height(type) / 2}, colour, words);
  pen.x += measure_text(type, words).x;
}

void draw_banner(Ui& ui, ImVec2& pen, ImU32 colour) {
  const ImVec2 centre = pen + ImVec2{banner_size / 2, 0};
  if (ui.visible(Rect::around(centre, {banner_size, banner_size}))) {
    draw_icon(ui.list(), "banner", centre, banner_size, colour);
  }
  pen.x += banner_size + 2;
}

/// Returns the width that it took.
float draw_scores(Ui& ui, const Battle& battle, ImVec2 start, bool in_full) {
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
        draw_banner(
            ui, pen,
            banner < sides[at].score ? colour : theme::blend(theme::hairline, theme::muted, 0.15F));
      }
    } else {
      draw_banner(ui, pen, colour);
      write(ui, pen, theme::body, theme::paper,
            fmt::format("{}/{}", sides[at].score, sides[at].target));
    }
  }
  return pen.x - start.x;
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
  ImVec2 pen{row.min.x, row.centre().y};
  write(ui, pen, type, theme::paper, shortened(type, fits ? info.title : info.short_title, room));
  const std::string when = info.date.empty()
                               ? fmt::format("Turn {}", battle.shown().turn)
                               : fmt::format("{} · turn {}", info.date, battle.shown().turn);
  pen.x += 14;
  if (pen.x + measure_text(theme::body, when).x < row.max.x - theme::gap) {
    write(ui, pen, theme::body, theme::muted, when);
  }
}

}  // namespace acies::web
