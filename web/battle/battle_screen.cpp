#include "web/battle/battle_screen.hpp"

#include "web/battle/dock.hpp"
#include "web/battle/hand.hpp"
#include "web/battle/layout.hpp"
#include "web/battle/map.hpp"
#include "web/battle/map_stops.hpp"
#include "web/battle/map_tools.hpp"
#include "web/battle/rules_sheet.hpp"
#include "web/battle/sheets.hpp"
#include "web/battle/title_bar.hpp"

namespace acies::web {

void BattleScreen::draw(Ui& ui) {
  const Layout layout = lay_out(ui.screen(), battle_.card_slots());
  if (battle_.steering().scroll(battle_.framing().clear(), ui.seconds())) ui.keep_moving();
  battle_.advance(layout.map, ui.seconds());
  ui.set_tier(Tier::field);
  draw_map(ui, battle_, layout.map);
  ui.set_tier(Tier::aside);
  if (!layout.log.empty()) log_.draw_panel(ui, battle_, layout.log);
  ui.set_tier(Tier::bar);
  draw_title_bar(ui, battle_, layout);
  ui.set_tier(Tier::buttons);
  Rect clear = draw_map_tools(ui, battle_, draw_dock(ui, battle_, layout));
  const bool chip = layout.shape != Layout::Shape::wide && battle_.card_slots() > 0;
  draw_played_card(ui, battle_, clear, chip);
  draw_map_notes(ui, battle_, clear);
  draw_overlay(ui);

  if (chip) clear.min.y += chip_height;
  const bool reframed = battle_.frame_step(clear);
  if (reframed || battle_.restless()) ui.keep_moving();
}

void BattleScreen::draw_overlay(Ui& ui) {
  const Overlay overlay = battle_.attention().overlay;
  if (std::exchange(last_overlay_, overlay) != overlay) {
    overlay == Overlay::log ? sheet_scroll_.go_to_end() : sheet_scroll_.go_to(0);
  }
  if (battle_.attention().why) {
    draw_sheet(ui, upper_scroll_, why_sheet(battle_));
    return;
  }
  if (battle_.attention().proposal) {
    draw_sheet(ui, upper_scroll_, rules_sheet(battle_));
    return;
  }
  upper_scroll_.go_to(0);
  const auto show = [&](const Sheet& sheet) { draw_sheet(ui, sheet_scroll_, sheet); };
  switch (overlay) {
    case Overlay::none:
      return;
    case Overlay::opening:
      return show(opening_sheet(battle_));
    case Overlay::menu:
      return show(menu_sheet(battle_));
    case Overlay::discards:
      return show(discards_sheet(battle_));
    case Overlay::take_back:
      return show(take_back_sheet(battle_));
    case Overlay::resign:
      return show(resign_sheet(battle_));
    case Overlay::ending:
      return show(ending_sheet(battle_));
    case Overlay::log:
      return show({.title = "The battle so far",
                   .close = turn_to(battle_, Overlay::none),
                   .body = [this](Column& column) { log_.set(column, battle_); }});
  }
}

void BattleScreen::go_back() {
  Attention& attention = battle_.attention();
  if (attention.why || attention.proposal) {
    attention.why.reset();
    attention.proposal.reset();
    return;
  }
  if (std::exchange(attention.overlay, Overlay::none) != Overlay::none) return;
  const bool previewing = battle_.steering().cancel() || attention.weighed || attention.remark;
  attention.weighed.reset();
  attention.remark.reset();
  if (previewing || !battle_.choosing()) return;
  if (battle_.step().picked_up()) {
    battle_.undo();
  } else if (battle_.step().actor() == nullptr) {
    attention.grip = {};
  }
}

bool BattleScreen::steer(Keystroke stroke, std::string_view focus) {
  const Attention& attention = battle_.attention();
  if (attention.overlay != Overlay::none || attention.why) return false;
  const PieceId piece = focused_piece(battle_, focus);
  // From a lit hex, the arrows go on to the next.
  const bool on_place = piece == PieceId::none && focused_choice(battle_, focus) != nullptr;
  return !on_place && battle_.steering().press(stroke, piece);
}

}  // namespace acies::web
