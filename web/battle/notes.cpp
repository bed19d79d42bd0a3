#include "web/battle/notes.hpp"

#include <algorithm>
#include <vector>

#include "web/render/fonts.hpp"
#include "web/ui/button.hpp"
#include "web/ui/text_size.hpp"

namespace acies::web {
namespace {

void set_remark(Column& column, Battle& battle, const Remark& remark, bool closable) {
  const bool titled = !remark.title.empty();
  Column head = column.inset(0, closable ? theme::touch_target - theme::gap : 0);
  if (closable) {
    const ImVec2 corner = column.at() + ImVec2{head.width() + 4, -theme::gap};
    draw_button(column.ui(),
                {"Close", [&battle] { battle.attention().remark.reset(); }, Button::Look::on_paper,
                 "close-remark", "close"},
                {corner, corner + ImVec2{theme::touch_target, theme::touch_target}});
    column.gap(theme::touch_target - theme::gap);
  }
  head.text({theme::Face::bold, 17}, theme::ink, remark.title);
  if (!titled) head.text(theme::small, theme::ink, remark.text);
  column.follow(head);
  if (titled) column.text(theme::small, theme::ink, remark.text);
  const bool refused = !remark.refusal.empty();
  if (!refused && remark.rule.empty()) return;
  if (!remark.text.empty()) column.gap(4);
  std::vector<Run> runs;
  if (refused) runs.push_back({remark.refusal, theme::strong, theme::red.body});
  if (!remark.rule.empty()) {
    if (refused) runs.push_back({" "});
    runs.push_back({.text = refused ? "Why?" : "Read the rule",
                    .colour = theme::ink,
                    .underlined = true,
                    .tap = [&battle, rule = remark.rule] { battle.shell().open_manual(rule); }});
  }
  column.runs(runs);
}

}  // namespace

void draw_remark(Ui& ui, Battle& battle, Rect clear, Edge edge) {
  if (const auto& remark = battle.attention().remark) {
    // Enlarged, a slip hides too much of the board to be left lying.
    const LargePrint large(ui);
    const bool closable = text_size() > 1 || ui.print() > 1;
    draw_slip(ui, clear, edge,
              [&](Column& column) { set_remark(column, battle, *remark, closable); });
  }
}

float draw_keys(Ui& ui, std::string_view words, Rect room) {
  const ImVec2 padding{10, 5};
  // A low screen can spare one line of its map, so the last keys go unsaid.
  while (ui.screen().height() < theme::low_screen && words.contains(" · ") &&
         measure_text(theme::small, words).x + 8 > room.width() - (2 * padding.x)) {
    words = words.substr(0, words.rfind(" · "));
  }
  const Content content = [&](Column& column) { column.text(theme::small, theme::paper, words); };
  const float width =
      std::min(measure_text(theme::small, words).x + 8, room.width() - (2 * padding.x));
  const Rect plate{room.max - ImVec2{width, height_of(ui, width, content)} - padding * 2, room.max};
  ui.fill(plate, theme::faded(theme::panel, 0.88F), theme::corner);
  Column column(ui, plate.min + padding, width);
  content(column);
  return plate.min.y;
}

}  // namespace acies::web
