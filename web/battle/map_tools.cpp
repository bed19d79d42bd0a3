#include "web/battle/map_tools.hpp"

#include <algorithm>
#include <vector>

#include "web/render/fonts.hpp"
#include "web/ui/button.hpp"

namespace acies::web {
namespace {

constexpr float rim = 3;

std::vector<Button> scope_buttons(Steering& steering) {
  std::vector<Button> buttons;
  for (const auto& [label, scope] : {std::pair{"One unit", Scope::one},
                                     {"Whole group", Scope::group},
                                     {"All units", Scope::all}}) {
    if (!steering.offers(scope)) continue;
    buttons.push_back({label, [&steering, to = scope] { steering.set_scope(to); },
                       scope == steering.scope() ? Button::Look::lit : Button::Look::quiet});
  }
  return buttons;
}

/// Returns where it is, which is empty if there is nothing to choose.
Rect draw_scopes(Ui& ui, Battle& battle, Rect room) {
  const std::vector<Button> buttons = scope_buttons(battle.steering());
  if (buttons.size() < 2) return {room.max, room.max};
  const float width = std::min(124.F, (room.width() - (2 * rim)) / 3);
  const Rect plate{
      {room.min.x, room.max.y - theme::touch_target - (2 * rim)},
      {room.min.x + (width * static_cast<float>(buttons.size())) + (2 * rim), room.max.y}};
  ui.fill(plate, theme::panel, theme::corner + rim);
  Rect rect = plate.grown(-rim);
  for (const Button& button : buttons) {
    rect.max.x = rect.min.x + width;
    draw_button(ui, button, rect);
    rect.min.x = rect.max.x;
  }
  return plate;
}

std::string_view keys_for(Battle& battle) {
  const Grip& grip = battle.attention().grip;
  if (battle.step().movers().empty()) {
    return "Tab or arrows: next · Enter: choose · D: last button · Esc: cancel · Z: undo";
  }
  if (grip.empty()) return "Tab: next unit · Arrows: move it · G: group or one · D: done · Z: undo";
  if (battle.step().view().pieces[index(grip.piece)].heading == Heading::none) {
    return "Arrows: move · Shift: small steps · Enter: go · Esc: cancel";
  }
  const Plan* plan = battle.steering().plan();
  if (plan != nullptr && !plan->as_leg.empty()) {
    return "Up, Down: march · Left, Right: wheel · L: go on from here · Enter: go · Esc: cancel";
  }
  return "Up, Down: march · Left, Right: wheel · F: full move · A: about-face · G: group or one · "
         "Enter: go · Esc: cancel";
}

/// Returns its top.
float draw_keys(Ui& ui, std::string_view words, Rect room) {
  const ImVec2 padding{10, 5};
  const Content content = [&](Column& column) { column.text(theme::small, theme::paper, words); };
  const float width =
      std::min(measure_text(theme::small, words).x + 8, room.width() - (2 * padding.x));
  const Rect plate{room.max - ImVec2{width, height_of(ui, width, content)} - padding * 2, room.max};
  ui.fill(plate, theme::faded(theme::panel, 0.88F), theme::corner);
  Column column(ui, plate.min + padding, width);
  content(column);
  return plate.min.y;
}

}  // namespace

Rect draw_map_tools(Ui& ui, Battle& battle, Rect clear) {
  if (!battle.choosing() || battle.attention().overlay != Overlay::none) return clear;
  Rect room = clear.grown(-theme::gap);
  const Rect scopes = draw_scopes(ui, battle, room);
  if (!scopes.empty()) {
    clear.max.y = scopes.min.y;
    if (room.width() > 2.5F * scopes.width()) {
      room.min.x = scopes.max.x + theme::gap;
    } else {
      room.max.y = scopes.min.y - theme::gap;
    }
  }
  if (ui.pointing().keys)
    clear.max.y = std::min(clear.max.y, draw_keys(ui, keys_for(battle), room));
  return clear;
}

}  // namespace acies::web
