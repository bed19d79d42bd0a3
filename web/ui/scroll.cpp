#include "web/ui/scroll.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace acies::web {

void Scroll::go_to(float depth) {
  depth_ = depth;
  speed_ = 0;
}

void Scroll::go_to_end() { go_to(std::numeric_limits<float>::max()); }

void Scroll::drag(float pixels) {
  depth_ -= pixels;
  dragged_ -= pixels;
}

/// A flick carries on after the finger has lifted.
void Scroll::coast(Ui& ui) {
  constexpr float friction = 4;
  constexpr float rest = 20;
  if (ui.seconds() <= 0) return;
  const float dragged = std::exchange(dragged_, 0);
  if (ui.pointing().held) {
    speed_ = ui.pointing().mouse ? 0 : (speed_ + (dragged / std::max(ui.seconds(), 0.016F))) / 2;
  } else {
    depth_ += speed_ * ui.seconds();
    speed_ *= std::exp(-friction * ui.seconds());
  }
  if (std::abs(speed_) < rest) speed_ = 0;
  if (speed_ != 0) ui.keep_moving();
}

void Scroll::draw(Ui& ui, const std::string& id, Rect rect, float margin, const Content& content,
                  Deed tap) {
  const float width = rect.width() - (2 * margin);
  const float height = height_of(ui, width, content);
  const float hidden = std::max(height - rect.height(), 0.F);
  coast(ui);
  depth_ = std::clamp(depth_, 0.F, hidden);

  Control window{.id = id, .rect = rect};
  if (tap) window.tap = [run = std::move(tap)](ImVec2) { run(); };
  if (hidden > 0) window.drag = [this](ImVec2 by) { drag(by.y); };
  ui.add(std::move(window));

  ui.push_window(rect, std::round(depth_), [this](float depth) { go_to(depth); });
  Column column(ui, rect.min + ImVec2{margin, -std::round(depth_)}, width);
  content(column);
  ui.pop_window();

  if (hidden > 0) {
    const float thumb = std::max(rect.height() * rect.height() / height, 24.F);
    const float top = rect.min.y + ((rect.height() - thumb) * depth_ / hidden);
    ui.fill({{rect.max.x - 7, top}, {rect.max.x - 3, top + thumb}},
            theme::faded(theme::neutral, 0.6F), 2);
  }
}

}  // namespace acies::web
