#include "web/campaign/meters.hpp"

#include <algorithm>
#include <array>
#include <string>

#include <fmt/format.h>

#include "web/render/fonts.hpp"
#include "web/render/icons.hpp"
#include "web/render/shapes.hpp"

namespace acies::web {
namespace {

constexpr float change_seconds = 1.4F;
/// By `Meter::Kind`.
constexpr std::array<std::string_view, 3> icons{"coins", "eagle", "laurel"};

std::string words_of(const Meter& meter, bool in_full) {
  if (in_full) return meter.text;
  const bool against = meter.kind == Meter::Kind::score && meter.target > 0;
  return against ? fmt::format("{}/{}", meter.value, meter.target) : std::to_string(meter.value);
}

}  // namespace

void Meters::update(std::span<const Meter> meters, bool told, float seconds) {
  dials_.resize(meters.size());
  for (std::size_t at = 0; at < meters.size(); ++at) {
    Dial& dial = dials_[at];
    dial.seconds_left = std::max(dial.seconds_left - seconds, 0.F);
    if (meters[at].value != dial.meter.value) {
      dial.change = meters[at].value - dial.meter.value;
      dial.seconds_left = told ? change_seconds : 0;
    }
    dial.meter = meters[at];
  }
}

float Meters::draw(Ui& ui, ImVec2 start, bool in_full,
                   const std::function<void(const Meter&)>& tap) {
  const float icon = in_full ? 24 : 19;
  const float side = in_full ? 12 : 4;
  float x = start.x;
  for (Dial& dial : dials_) {
    const Meter& meter = dial.meter;
    const std::string words = words_of(meter, in_full);
    const float text = measure_text(theme::strong, words).x;
    const float left = x + side + icon + (in_full ? 7 : 3);
    const Rect rect{{x, start.y - (theme::touch_target / 2)},
                    {std::max(left + text + side, x + theme::touch_target),
                     start.y + (theme::touch_target / 2)}};
    x = rect.max.x;
    if (!ui.visible(rect)) continue;
    const std::string id = fmt::format("meter:{}", static_cast<int>(meter.kind));
    if (ui.hovered(id)) ui.fill(rect, theme::raised, theme::corner);
    draw_icon(ui.list(), icons[static_cast<std::size_t>(meter.kind)],
              {rect.min.x + side + (icon / 2), start.y}, icon, theme::gold);
    ui.text(theme::strong, {left, start.y - (line_height(theme::strong) / 2)}, theme::paper, words);
    if (meter.kind == Meter::Kind::score && meter.target > 0) {
      Rect bar{{left, start.y + 12}, {left + text, start.y + 15}};
      ui.fill(bar, theme::hairline, 1.5F);
      const float share = static_cast<float>(meter.value) / static_cast<float>(meter.target);
      bar.max.x = left + (text * std::min(share, 1.F));
      if (meter.value > 0) ui.fill(bar, share >= 1 ? theme::cup_colours[0] : theme::gold, 1.5F);
    }
    dial.foot = {rect.centre().x, rect.max.y};
    ui.add_button(id, meter.text, rect, [tap, meter] { tap(meter); });
  }
  return x - start.x;
}

void Meters::draw_changes(ImDrawList& list) const {
  for (const Dial& dial : dials_) {
    if (dial.seconds_left <= 0) continue;
    const float opacity = std::min(dial.seconds_left * 3, 1.F);
    draw_tag(list, dial.foot + ImVec2{0, 4}, fmt::format("{:+}", dial.change),
             theme::faded(dial.change > 0 ? theme::gold_bright : theme::paper, opacity),
             theme::faded(theme::ink, opacity));
  }
}

bool Meters::restless() const {
  return std::ranges::any_of(dials_, [](const Dial& dial) { return dial.seconds_left > 0; });
}

}  // namespace acies::web
