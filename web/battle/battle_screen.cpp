#include "web/battle/battle_screen.hpp"

#include <algorithm>
#include <array>

#include "web/battle/dock.hpp"
#include "web/battle/hand.hpp"
#include "web/battle/layout.hpp"
#include "web/battle/map.hpp"
#include "web/battle/sheets.hpp"
#include "web/battle/title_bar.hpp"

namespace acies::web {
namespace {

/// The opening card, the hand, the curtain, a preview, the way of attacking, and the confirmation.
constexpr std::size_t most_taps = 6;

}  // namespace

void BattleScreen::draw(Ui& ui) {
  const Layout layout = lay_out(ui.screen(), battle_.card_slots());
  battle_.advance(layout.map, ui.seconds());
  draw_map(ui, battle_, layout.map);
  if (!layout.log.empty()) log_.draw_panel(ui, battle_, layout.log);
  draw_title_bar(ui, battle_, layout);
  clear_ = draw_dock(ui, battle_, layout);
  draw_played_card(ui, battle_, clear_, layout.shape != Layout::Shape::wide);
  draw_map_notes(ui, battle_, clear_);
  draw_overlay(ui);

  Rect uncovered = clear_;
  if (layout.shape != Layout::Shape::wide) uncovered.min.y += chip_height;
  const bool reframed = battle_.frame_step(uncovered);
  if (reframed || battle_.restless()) ui.keep_moving();
}

void BattleScreen::draw_overlay(Ui& ui) {
  const Overlay overlay = battle_.attention().overlay;
  if (std::exchange(last_overlay_, overlay) != overlay) {
    overlay == Overlay::log ? sheet_scroll_.go_to_end() : sheet_scroll_.go_to(0);
  }
  if (battle_.attention().why) {
    draw_sheet(ui, why_scroll_, why_sheet(battle_));
    return;
  }
  why_scroll_.go_to(0);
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
  if (attention.why) {
    attention.why.reset();
    return;
  }
  attention.overlay = Overlay::none;
  attention.weighed.reset();
  attention.remark.reset();
}

BattleScreen::Tap BattleScreen::next_tap(Action action, const Ui& ui) const {
  const std::string main(main_id);
  if (battle_.attention().overlay != Overlay::none || battle_.curtained()) return {main};
  const Choice* choice = battle_.step().find(action);
  // An action that is not on offer to the room is in a hidden hand.
  if (choice == nullptr) return {std::string(hand_id)};
  if (choice == battle_.weighed()) return {main, true};

  const Offer& offer = choice->offer;
  if (offer.via == Offer::Via::card) {
    const auto& hand = battle_.step().view().sides[index(battle_.seated())].hand;
    const auto card = std::ranges::find(hand, offer.card, &CardView::id);
    return {card_id(static_cast<std::size_t>(card - hand.begin()))};
  }
  if (offer.via == Offer::Via::place && ui.find(choice_id(battle_, *choice)) == nullptr) {
    return {std::string(map_id), !choice->risky};
  }
  return {choice == battle_.step().finish() ? main : choice_id(battle_, *choice),
          offer.via == Offer::Via::button && offer.forgoes != Offer::Forgoes::attacks};
}

std::expected<std::vector<ImVec2>, std::string> BattleScreen::route(Action action, const Ui& ui,
                                                                    const Deed& lay_out) {
  const Attention& now = battle_.attention();
  const Attention start{.overlay = now.overlay == Overlay::opening ? now.overlay : Overlay::none,
                        .holder = now.holder};
  battle_.skip();
  battle_.restore(start);
  lay_out();

  Board& board = battle_.board();
  board.camera().settle();
  ImVec2 on_map;
  if (const Choice* choice = battle_.step().find(action);
      choice != nullptr && choice->offer.via == Offer::Via::place) {
    const Offer& offer = choice->offer;
    board.show(std::array{offer.place}, clear_, Pace::instant);
    lay_out();
    on_map =
        (offer.place == nowhere ? board.rect_of(offer.piece) : board.rect_of(offer.place)).centre();
  }

  std::vector<ImVec2> points;
  bool arrived = false;
  while (!arrived && points.size() < most_taps) {
    const Tap tap = next_tap(action, ui);
    const Control* control = ui.find(tap.control);
    if (control == nullptr) break;
    points.push_back(tap.control == map_id ? on_map : control->rect.centre());
    if (ui.control_at(points.back()) != control) break;
    arrived = tap.commits;
    if (!arrived) control->tap(points.back());
    lay_out();
  }
  battle_.restore(start);
  if (!arrived) return std::unexpected("That action cannot be reached on a screen of this size.");
  return points;
}

}  // namespace acies::web
