#include "web/review/plot.hpp"

#include <string>

namespace acies::web {

void draw_wash(ImDrawList& list, std::span<const ImVec2> line, float base, ImU32 colour) {
  // Softened edges would show as seams between the strips.
  const ImDrawListFlags flags = list.Flags;
  list.Flags &= ~ImDrawListFlags_AntiAliasedFill;
  for (std::size_t at = 1; at < line.size(); ++at)
    list.AddQuadFilled(line[at - 1], line[at], {line[at].x, base}, {line[at - 1].x, base}, colour);
  list.Flags = flags;
}

void draw_numeral(Ui& ui, ImVec2 centre, int number, ImU32 colour) {
  if (!ui.visible(Rect::around(centre, {numeral_radius, numeral_radius}))) return;
  ui.list().AddCircleFilled(centre, numeral_radius + 1.5F, theme::paper);
  ui.list().AddCircleFilled(centre, numeral_radius, colour);
  ui.centred_text(theme::token_type, centre, theme::white, std::to_string(number));
}

}  // namespace acies::web
