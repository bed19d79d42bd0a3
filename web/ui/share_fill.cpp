#include "web/ui/share_fill.hpp"

namespace acies::web {

void fill_share(Ui& ui, Rect rect, ImU32 colour, std::size_t rank) {
  constexpr float pitch = 5;
  if (!ui.painting() || !ui.visible(rect)) return;
  const ImU32 mark = theme::blend(colour, theme::ink, 0.55F);
  ui.fill(rect, rank == 3 ? theme::blend(colour, theme::paper, 0.6F) : colour);
  ui.push_clip(rect);
  const float tall = rect.height();
  for (int at = 0; static_cast<float>(at) * pitch < rect.width() + tall; ++at) {
    const float x = rect.min.x + (static_cast<float>(at) * pitch);
    if (rank == 1) ui.list().AddLine({x - tall, rect.max.y}, {x, rect.min.y}, mark, 1.2F);
    if (rank == 2) ui.list().AddCircleFilled({x + (pitch / 2), rect.centre().y}, 1.3F, mark);
  }
  ui.pop_clip();
  ui.outline(rect, mark, 0, 1);
}

}  // namespace acies::web
