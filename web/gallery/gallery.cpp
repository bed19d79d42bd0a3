#include "web/gallery/gallery.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "core/scenario/refight.hpp"
#include "web/platform/host.hpp"
#include "web/render/fonts.hpp"
#include "web/render/shapes.hpp"
#include "web/ui/button.hpp"

namespace acies::web {
namespace {

constexpr float rounding = 14;
constexpr float widest = 1240;
constexpr float least_exhibit = 270;

bool cramped(const Ui& ui) { return ui.narrow() || ui.screen().height() < theme::low_screen; }
float padding(const Ui& ui) { return cramped(ui) ? 12 : 18; }

void set_masthead(Column& column) {
  Ui& ui = column.ui();
  const theme::Type type{theme::Face::title, cramped(ui) ? 34.F : 52.F};
  const Rect row = column.take(type.size * 1.2F);
  if (ui.visible(row)) {
    draw_spaced_text(ui.list(), type, row.centre(), theme::gold, "ACIES", type.size / 5);
  }
  column.text({theme::Face::text, cramped(ui) ? 16.F : 20.F}, theme::muted,
              "Command an ancient army. Learn as you play.", Align::centre);
}

void set_caption(Column& column, const ScenarioInfo& info) {
  const bool small = cramped(column.ui());
  column.text({theme::Face::title, small || column.width() < 380 ? 19.F : 25.F}, theme::paper,
              info.title);
  column.text({theme::Face::text, small ? 15.F : 16.F}, theme::muted, info.hook);
}

/// "Odds, on a table".
std::string_view pairing_of(const ScenarioInfo& info) {
  for (const Pairing& pairing : pairings) {
    if (pairing.system == info.system && pairing.board == info.board) return pairing.title;
  }
  return "";
}

}  // namespace

Gallery::Gallery(const Shell& shell) : shell_(shell) {
  std::vector<ScenarioPtr> scenarios = shipped_scenarios();
  // Hexes are easier to begin with than a table.
  std::ranges::stable_partition(scenarios, [](const ScenarioPtr& scenario) {
    return scenario->info().start_here || scenario->hex_map() != nullptr;
  });
  for (const ScenarioPtr& scenario : scenarios) {
    exhibits_.push_back({scenario, OpeningPicture(*scenario)});
  }
}

void Gallery::draw_exhibit(Ui& ui, Exhibit& exhibit, Rect rect, float picture_height) {
  if (!ui.visible(rect)) return;
  const ScenarioInfo& info = exhibit.scenario->info();
  const Deed play = [this, &exhibit] {
    shell_.start(Match(Session(exhibit.scenario, host::fresh_seed()), {}));
  };
  const std::string id = "scenario:" + info.id;
  draw_shadow(ui.list(), rect, rounding, 10);
  if (ui.hovered(id) || ui.hovered(id + ":play")) ui.fill(rect.grown(2), theme::gold, rounding + 2);
  ui.fill(rect, theme::raised, rounding);
  const Rect picture{rect.min, {rect.max.x, rect.min.y + picture_height}};
  if (ui.painting())
    exhibit.picture.draw(ui.list(), picture, rounding, ImDrawFlags_RoundCornersTop);
  ui.add_button(id, info.title, rect, play);

  const Rect inner = rect.grown(-padding(ui));
  Column caption(ui, {inner.min.x, picture.max.y + padding(ui) - 6}, inner.width());
  set_caption(caption, info);

  Rect row{{inner.min.x, inner.max.y - theme::touch_target}, inner.max};
  const Button button{info.start_here ? "Start here" : "Play", play,
                      info.start_here ? Button::Look::main : Button::Look::lit, id + ":play"};
  const float left = row.max.x - 110;
  draw_button(ui, button, {{left, row.min.y}, row.max});
  const std::string minutes = fmt::format("{} minutes", info.minutes);
  const std::string facts = fmt::format("{} · {}", info.date, minutes);
  const bool dated = !info.date.empty() && measure_text(theme::small, facts).x < left - row.min.x;
  ui.text({theme::Face::bold, theme::small.size}, row.min + ImVec2{0, 2}, theme::gold,
          pairing_of(info));
  ui.text(theme::small, {row.min.x, row.centre().y}, theme::paper, dated ? facts : minutes);
}

void Gallery::set_exhibits(Column& column) {
  Ui& ui = column.ui();
  const float gap = cramped(ui) ? 12 : 22;
  const auto room = static_cast<std::size_t>((column.width() + gap) / (least_exhibit + gap));
  const std::size_t across = std::clamp<std::size_t>(std::min(room, exhibits_.size()), 1, 3);
  const auto width_of = [&](std::size_t count) {
    return std::floor(((column.width() + gap) / static_cast<float>(count)) - gap);
  };
  const float picture = std::round(std::min(width_of(across) * (ui.narrow() ? 0.48F : 0.56F),
                                            std::max(ui.screen().height() * 0.215F, 150.F)));

  // Any short row comes first and is stretched, so that the battles to begin with are the largest.
  std::size_t count = ((exhibits_.size() - 1) % across) + 1;
  for (std::size_t first = 0; first < exhibits_.size(); first += std::exchange(count, across)) {
    const auto row = std::span(exhibits_).subspan(first, count);
    const float width = width_of(count);
    float caption = 0;
    for (const Exhibit& exhibit : row) {
      caption = std::max(caption, height_of(ui, width - (2 * padding(ui)), [&](Column& into) {
                           set_caption(into, exhibit.scenario->info());
                         }));
    }
    column.gap(gap);
    Rect rect = column.take(picture + caption + theme::touch_target + (2 * padding(ui)) + 2);
    rect.max.x = rect.min.x + width;
    for (Exhibit& exhibit : row) {
      draw_exhibit(ui, exhibit, rect, picture);
      rect = rect.moved({width + gap, 0});
    }
  }
  column.gap(gap);
}

void Gallery::draw(Ui& ui) {
  const Rect screen = ui.screen();
  const float margin =
      std::floor(std::max((screen.width() - widest) / 2, cramped(ui) ? 12.F : 28.F));
  const Content content = [&](Column& column) {
    column.gap(12);
    set_masthead(column);
    set_exhibits(column);
    const float side = std::max((column.width() - 280) / 2, 0.F);
    Column links = column.inset(side, side);
    set_buttons(links, std::array{Button{"How to play", [this] { shell_.open_manual(""); }},
                                  Button{"Credits", [this] { shell_.open_manual("credits"); }}});
    column.follow(links);
    column.gap(theme::margin);
  };
  const float spare = screen.height() - height_of(ui, screen.width() - (2 * margin), content);
  scroll_.draw(ui, "gallery", screen, margin, [&](Column& column) {
    column.gap(std::floor(std::max(spare, 0.F) * 0.42F));
    content(column);
  });
}

}  // namespace acies::web
