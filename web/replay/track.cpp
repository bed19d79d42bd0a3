#include "web/replay/track.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "web/render/fonts.hpp"

namespace acies::web {
namespace {

constexpr float knob_radius = 10;
constexpr float rail_height = 8;

/// From moments to the screen and back.
struct Rail {
  float left;
  float width;
  float last;

  [[nodiscard]] float x_of(std::size_t moment) const {
    return left + (width * static_cast<float>(moment) / last);
  }
  [[nodiscard]] std::size_t moment_at(float x) const {
    return static_cast<std::size_t>(std::lround(std::clamp((x - left) / width, 0.F, 1.F) * last));
  }
};

/// Each turn is a length in its side's colour, bright where it has been played.
void draw_turns(Ui& ui, const Battle& battle, const Rail& rail, float y) {
  const Timeline& timeline = battle.reel()->timeline();
  const float played = rail.x_of(battle.reel()->at());
  const auto draw_length = [&](float from, float to, Side side) {
    const theme::Livery& livery = theme::livery(battle.match().side_info(side).colour);
    const Rect rect{{from, y - (rail_height / 2)},
                    {to - (to - from > 6 ? 2.F : 0.F), y + (rail_height / 2)}};
    ui.fill(rect, theme::blend(livery.body, theme::hairline, 0.3F));
    ui.fill({rect.min, {std::min(played, rect.max.x), rect.max.y}}, livery.bright);
  };
  float from = rail.left;
  Side side = Side::first;
  float free_from = 0;
  int numbered = -1;
  for (const Timeline::Turn& turn : timeline.turns()) {
    const float x = rail.x_of(turn.moment);
    draw_length(from, x, side);
    from = x;
    side = turn.side;
    const std::string number = std::to_string(turn.number);
    const float half = measure_text(theme::small, number).x / 2;
    if (turn.number == numbered || x - half < free_from) continue;
    numbered = turn.number;
    free_from = x + half + 12;
    ui.fill({{x - 0.5F, y + 4}, {x + 0.5F, y + 11}}, theme::muted);
    ui.centred_text(theme::small, {x, y + 20}, theme::muted, number);
  }
  draw_length(from, rail.left + rail.width, side);
}

}  // namespace

void draw_track(Ui& ui, Battle& battle, Rect rect) {
  if (!ui.visible(rect)) return;
  Reel& reel = *battle.reel();
  const Rail rail{rect.min.x + knob_radius, rect.width() - (2 * knob_radius),
                  static_cast<float>(std::max<std::size_t>(reel.timeline().last(), 1))};
  const float y = rect.min.y + 14;
  draw_turns(ui, battle, rail, y);
  const ImVec2 knob{rail.x_of(reel.at()), y};
  ui.list().AddCircleFilled(knob, knob_radius + 2, theme::panel);
  ui.list().AddCircleFilled(knob, knob_radius, ui.hovered(track_id) ? theme::white : theme::paper);

  const auto scrub = [&reel, rail](ImVec2 at) { reel.seek(rail.moment_at(at.x)); };
  Control control{.id = std::string(track_id),
                  .rect = rect,
                  .tap = scrub,
                  .drag = [](ImVec2) {},
                  .grab = [](ImVec2) { return true; },
                  .carry = scrub,
                  .drop = [](bool) {}};
  // Only a backdrop is dragged, and only a control with a label is reached by the keyboard.
  ui.add(control);
  control.label = "Timeline";
  ui.add(std::move(control));
}

}  // namespace acies::web
