#include "web/battle/route.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "web/battle/dock.hpp"
#include "web/battle/hand.hpp"
#include "web/battle/map.hpp"
#include "web/battle/map_stops.hpp"

namespace acies::web {
namespace {

/// The opening card, the hand, the curtain, a preview, the way of attacking, and the confirmation.
constexpr std::size_t most_taps = 6;

struct Tap {
  std::string control;
  bool commits = false;
  std::optional<ImVec2> at{};  ///< The control's centre, unless it is given.
};

/// A point where a tap would make that choice, or weigh another attack on the same target.
std::optional<ImVec2> point_for(Battle& battle, const Choice& choice, const Ui& ui) {
  const Rect rect = rect_of(battle, choice.offer);
  for (const ImVec2 share : {ImVec2{}, {-0.3F, 0}, {0.3F, 0}, {0, -0.3F}, {0, 0.3F}}) {
    const ImVec2 exact = rect.centre() + ImVec2{share.x * rect.width(), share.y * rect.height()};
    // Some drivers round to whole pixels, which on a table could be another move.
    const ImVec2 point =
        battle.table() != nullptr ? ImVec2{std::round(exact.x), std::round(exact.y)} : exact;
    const Choice* meant = battle.choice_at(point);
    if (meant == nullptr || ui.control_at(point) != ui.find(map_id)) continue;
    const bool same_target = choice.risky && meant->risky &&
                             meant->offer.place == choice.offer.place &&
                             meant->offer.piece == choice.offer.piece;
    if ((meant == &choice || same_target)) return point;
  }
  return std::nullopt;
}

Tap next_tap(Battle& battle, Action action, const Ui& ui) {
  const std::string main(main_id);
  if (battle.attention().overlay != Overlay::none || battle.curtained()) return {main};
  const Choice* choice = battle.step().find(action);
  // An action that is not on offer to the room is in a hidden hand.
  if (choice == nullptr) return {std::string(hand_id)};
  if (choice == battle.weighed()) return {main, true};

  const Offer& offer = choice->offer;
  if (offer.via == Offer::Via::card) {
    const auto& hand = battle.step().view().sides[index(battle.seated())].hand;
    const auto card = std::ranges::find(hand, offer.card, &CardView::id);
    return {card_id(static_cast<std::size_t>(card - hand.begin()))};
  }
  if (offer.via == Offer::Via::button || ui.find(choice_id(battle, *choice)) != nullptr) {
    return {choice == battle.step().finish() ? main : choice_id(battle, *choice),
            offer.via == Offer::Via::button && offer.forgoes != Offer::Forgoes::attacks};
  }
  // No tap on a table tells apart two moves that end at one point, but the hints go through all.
  const auto point = battle.attention().hinted ? std::nullopt : point_for(battle, *choice, ui);
  if (!point) return {std::string(hint_id)};
  return {std::string(map_id), !battle.previews(*choice), point};
}

}  // namespace

std::expected<std::vector<ImVec2>, std::string> route(Battle& battle, Action action, const Ui& ui,
                                                      const Deed& lay_out) {
  ActionList listed;
  battle.match().game().legal(listed);
  if (std::ranges::find(listed, action) == listed.end()) {
    return std::unexpected(
        "That action is legal but not listed, so no taps are known for it. Use apply().");
  }
  const Attention& now = battle.attention();
  Attention start{.overlay = now.overlay == Overlay::opening ? now.overlay : Overlay::none,
                  .holder = now.holder};
  const PieceView* actor = battle.step().actor();
  if (actor != nullptr && battle.step().movers().has(actor->id)) start.grip.piece = actor->id;
  battle.skip();
  battle.restore(start);
  lay_out();

  Board& board = battle.board();
  board.camera().settle();
  if (const Choice* choice = battle.step().find(action);
      choice != nullptr &&
      (choice->offer.via == Offer::Via::place || choice->offer.via == Offer::Via::heading)) {
    const Place place =
        choice->offer.via == Offer::Via::place ? choice->offer.place : battle.step().actor()->place;
    board.show(std::array{place}, battle.framing().clear(), Pace::instant);
    lay_out();
  }

  std::vector<ImVec2> points;
  bool arrived = false;
  while (!arrived && points.size() < most_taps + listed.size()) {
    const Tap tap = next_tap(battle, action, ui);
    const Control* control = ui.find(tap.control);
    if (control == nullptr) break;
    points.push_back(tap.at.value_or(control->rect.centre()));
    if (ui.control_at(points.back()) != control) break;
    arrived = tap.commits;
    if (!arrived) control->tap(points.back());
    lay_out();
  }
  battle.restore(start);
  if (!arrived) return std::unexpected("That action cannot be reached on a screen of this size.");
  return points;
}

}  // namespace acies::web
