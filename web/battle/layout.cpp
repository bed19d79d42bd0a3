#include "web/battle/layout.hpp"

#include "web/theme.hpp"

namespace acies::web {

Layout lay_out(Rect screen, std::size_t cards) {
  const float width = screen.width();
  const float height = screen.height();
  const bool low = height < theme::low_screen;
  const float top = low ? theme::touch_target : theme::title_height;
  Layout layout{.title = {{0, 0}, {width, top}}};

  const float hand = static_cast<float>(cards) * (theme::least_card_width + theme::gap);
  if (!low && width >= std::max(hand + theme::least_prompt_width, theme::wide_screen)) {
    const ImVec2 corner{width - theme::log_width,
                        height - (cards > 0 ? theme::wide_dock_height : theme::dock_height)};
    layout.shape = Layout::Shape::wide;
    layout.map = {{0, top}, corner};
    layout.log = {{corner.x, top}, {width, corner.y}};
    layout.dock = {{0, corner.y}, screen.max};
  } else if (low && width > 1.55F * height) {
    layout.shape = Layout::Shape::low;
    layout.map = {{0, top}, {width - theme::side_dock_width, height}};
    layout.dock = {{layout.map.max.x, top}, screen.max};
  } else {
    layout.map = {{0, top}, {width, height - theme::dock_height}};
    layout.dock = {{0, layout.map.max.y}, screen.max};
  }
  return layout;
}

}  // namespace acies::web
