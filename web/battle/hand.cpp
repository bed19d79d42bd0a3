#include "web/battle/hand.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "web/battle/card_face.hpp"
#include "web/render/shapes.hpp"

namespace acies::web {
namespace {

CardLook look_for(const Battle& battle, Side owner) {
  return {.livery = theme::livery(battle.match().side_info(owner).colour),
          .mirrored = owner != battle.near_side()};
}

const SideView& seated_side(const Battle& battle) {
  return battle.shown().sides[index(battle.seated())];
}

bool is_weighed(const Battle& battle, std::size_t position) {
  const Choice* choice = battle.weighed();
  return choice != nullptr && choice->offer.via == Offer::Via::card &&
         battle.attention().weighed_card == position;
}

void draw_hidden_card(Ui& ui, Battle& battle, std::size_t position, Rect rect) {
  draw_card_back(ui, rect, look_for(battle, battle.seated()).livery);
  if (battle.curtained()) {
    ui.add_button(card_id(position), "Hidden card", rect, [&] { battle.lift_curtain(); });
  } else if (battle.choosing()) {
    ui.add_button(card_id(position), "Hidden card", rect, [&] { battle.toggle_hand(); });
  }
}

void draw_held_card(Ui& ui, Battle& battle, std::size_t position, Rect rect) {
  const auto& hand = seated_side(battle).hand;
  // Sides can still be changed on the opening card, so no hand shows behind it.
  if (position >= hand.size() || battle.attention().overlay == Overlay::opening) {
    draw_hidden_card(ui, battle, position, rect);
    return;
  }
  const CardView& card = hand[position];
  const View& view = battle.shown();
  const bool offered = battle.choosing() && battle.step().for_card(card.id) != nullptr;
  const bool weighed = is_weighed(battle, position);
  CardLook look = look_for(battle, battle.seated());
  const bool idle = !offered || (card.reach.empty() && view.active == view.to_act);
  if (idle && !weighed) look.dim = battle.choosing() && battle.step().wants_card() ? 0.42F : 0.16F;
  look.rim = weighed ? theme::gold : 0;
  const bool raised = weighed || (offered && ui.hovered(card_id(position)));
  draw_card(ui, card, rect.moved({0, raised ? -4.F : 0}), look);
  ui.set_tier(offered ? Tier::field : Tier::aside);
  ui.add_button(card_id(position), std::string(card.title), rect,
                [&battle, position] { battle.tap_card(position); });
  ui.set_tier(Tier::buttons);
  if (offered && battle.weighed() == nullptr && ui.home() == main_id)
    ui.set_home(card_id(position));
}

}  // namespace

std::string card_id(std::size_t position) { return fmt::format("card:{}", position); }

const CardView* previewed_card(const Ui& ui, const Battle& battle) {
  if (!battle.choosing() || !battle.step().wants_card()) return nullptr;
  const auto& hand = seated_side(battle).hand;
  const CardView* found = nullptr;
  for (std::size_t at = 0; at < hand.size(); ++at) {
    if ((ui.pointing().mouse && ui.hovered(card_id(at))) || ui.focused(card_id(at)))
      return &hand[at];
    if (is_weighed(battle, at)) found = &hand[at];
  }
  return found;
}

void set_hand(Column& column, Battle& battle, bool whole) {
  const int count = seated_side(battle).hand_size;
  if (count == 0) return;
  const float pitch = column.width() + theme::gap;
  // A low screen has no room for a second row.
  const bool low = column.ui().screen().height() < theme::low_screen;
  const float least = low ? theme::least_tile_width : theme::least_card_width;
  const int most = std::max(static_cast<int>(pitch / (least + theme::gap)), 1);
  const int rows = (count + most - 1) / most;
  const int across = (count + rows - 1) / rows;
  const float width = std::min((pitch / static_cast<float>(across)) - theme::gap, 176.F);
  const float height = whole && rows == 1 ? theme::card_size.y : theme::card_tile_height;
  for (int first = 0; first < count; first += across) {
    if (first > 0) column.gap();
    const int here = std::min(across, count - first);
    const Rect row = column.take(height);
    float x = row.min.x + ((pitch - (static_cast<float>(here) * (width + theme::gap))) / 2);
    for (int at = first; at < first + here; ++at, x += width + theme::gap) {
      draw_held_card(column.ui(), battle, static_cast<std::size_t>(at),
                     {{x, row.min.y}, {x + width, row.max.y}});
    }
  }
}

float draw_hand_in_row(Ui& ui, Battle& battle, Rect row, std::size_t slots) {
  const float pitch = std::floor(
      std::min(row.width() / static_cast<float>(slots), theme::card_size.x + theme::gap));
  Rect rect{row.min, {row.min.x + pitch - theme::gap, row.max.y}};
  for (int at = 0; at < seated_side(battle).hand_size; ++at) {
    draw_held_card(ui, battle, static_cast<std::size_t>(at), rect);
    rect = rect.moved({pitch, 0});
  }
  const View& view = battle.shown();
  if (view.in_play.empty() || !is_player(view.active)) return rect.min.x;
  CardLook look = look_for(battle, view.active);
  look.rim = look.livery.body;
  draw_card(ui, view.in_play.back(), rect.moved({theme::gap, 0}), look);
  return rect.max.x + (2 * theme::gap);
}

void draw_played_card(Ui& ui, Battle& battle, Rect map) {
  const View& view = battle.shown();
  if (view.in_play.empty() || !is_player(view.active) ||
      battle.attention().overlay != Overlay::none)
    return;
  const CardView& card = view.in_play.back();
  CardLook look = look_for(battle, view.active);
  look.rim = look.livery.body;

  const Event* event = battle.stage().animator().current();
  if (event != nullptr && event->kind == Event::Kind::card && event->card == card.id &&
      battle.spectates(view.active)) {
    const Rect rect = Rect::around(map.centre(), theme::card_size + ImVec2{20, 12});
    draw_shadow(ui.list(), rect, theme::corner, 16);
    draw_card(ui, card, rect, look);
  }
}

}  // namespace acies::web
