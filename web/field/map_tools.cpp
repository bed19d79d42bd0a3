#include "web/field/map_tools.hpp"

#include <algorithm>
#include <vector>

#include "web/battle/notes.hpp"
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
Rect draw_scopes(Ui& ui, Field& field, Rect room) {
  const std::vector<Button> buttons = scope_buttons(field.steering());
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

std::string_view keys_for(Field& field) {
  const Grip& grip = field.battle().attention().grip;
  if (field.battle().step().movers().empty()) return usual_keys;
  if (grip.empty()) return "Tab: next unit · Arrows: move it · G: group or one · D: done · Z: undo";
  if (field.battle().step().view().pieces[index(grip.piece)].heading == Heading::none) {
    return "Arrows: move · Shift: small steps · Enter: go · Esc: cancel";
  }
  const Plan* plan = field.steering().plan();
  if (plan != nullptr && !plan->as_leg.empty()) {
    return "Up, Down: march · Left, Right: wheel · L: go on from here · Enter: go · Esc: cancel";
  }
  return "Up, Down: march · Left, Right: wheel · F: full move · A: about-face · G: group or one · "
         "Enter: go · Esc: cancel";
}

}  // namespace

Rect draw_map_tools(Ui& ui, Field& field, Rect clear) {
  if (!field.battle().choosing() || field.battle().attention().overlay != Overlay::none)
    return clear;
  Rect room = clear.grown(-theme::gap);
  const Rect scopes = draw_scopes(ui, field, room);
  if (!scopes.empty()) {
    clear.max.y = scopes.min.y;
    if (room.width() > 2.5F * scopes.width()) {
      room.min.x = scopes.max.x + theme::gap;
    } else {
      room.max.y = scopes.min.y - theme::gap;
    }
  }
  if (ui.pointing().keys) clear.max.y = std::min(clear.max.y, draw_keys(ui, keys_for(field), room));
  return clear;
}

}  // namespace acies::web
