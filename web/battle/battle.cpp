#include "web/battle/battle.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/board/hex_map.hpp"
#include "core/game/text.hpp"
#include "web/platform/host.hpp"
#include "web/theme.hpp"

namespace acies::web {
namespace {

Pace usual_pace() { return host::prefers_reduced_motion() ? Pace::instant : Pace::smooth; }

/// The piece with the leader or the unit that shares its place.
Remark describe(const View& view, const PieceView& piece) {
  Remark remark{.title = piece.name, .text = piece.summary, .about = piece.place};
  if (piece.partner != PieceId::none) {
    remark.title += fmt::format(", with {}", view.pieces[index(piece.partner)].name);
  }
  return remark;
}

}  // namespace

Battle::Battle(Match match, Shell& shell)
    : shell_(shell),
      match_(std::move(match)),
      board_(*match_.session().scenario()),
      story_(match_, board_.animator()) {
  board_.face(near_side());
  const bool over = match_.game().result().has_value();
  play_unasked();
  if (!over) attention_.overlay = Overlay::opening;
}

void Battle::restore(Attention attention) {
  attention_ = std::move(attention);
  read_step();
}

const View& Battle::shown() const { return story_.in_suspense() ? story_.view() : step_.view(); }

Side Battle::seated() const {
  if (!match_.seats().two_people()) return match_.seats().side;
  return is_player(shown().to_act) ? shown().to_act : Side::first;
}

Side Battle::near_side() const {
  if (!match_.seats().two_people()) return match_.seats().side;
  return match_.side_info(Side::first).edge == SideInfo::Edge::south ? Side::first : Side::second;
}

/// A defender is never made to look, for that would show that there is something to look at.
bool Battle::needs_own_hand(Side side) const {
  if (match_.game().to_act() != side) return false;
  const Step own(match_.session(), side);
  return own.view().active == side && own.wants_card();
}

bool Battle::curtained() const {
  const Side side = step_.view().to_act;
  return match_.seats().two_people() && is_player(side) && !story_.in_suspense() &&
         attention_.holder != side && (attention_.hand_open || needs_own_hand(side));
}

bool Battle::choosing() const {
  return is_player(step_.view().to_act) && !story_.in_suspense() && !curtained();
}

const Choice* Battle::weighed() const {
  return attention_.weighed ? step_.find(*attention_.weighed) : nullptr;
}

const Odds* Battle::odds(Action action) {
  auto known = std::ranges::find(odds_, action, [](const auto& entry) { return entry.first; });
  if (known == odds_.end()) known = odds_.emplace(known, action, exact_odds(match_.game(), action));
  return known->second ? &*known->second : nullptr;
}

bool Battle::watched() const { return attention_.overlay == Overlay::none && !attention_.why; }

bool Battle::restless() const { return watched() && board_.restless(); }

void Battle::advance(Rect map, float seconds) {
  Animator& animator = board_.animator();
  // The other side's card has to be read, and the board allows it only a glance.
  const Event* event = animator.current();
  const bool reading =
      event != nullptr && event->kind == Event::Kind::card && !match_.seats().person(event->side);
  animator.set_speed(watched() ? shell_.speed * (reading ? 0.28F : 1) : 0);
  animator.set_reduced_motion(host::prefers_reduced_motion());
  const ImVec2 size_before = board_.camera().area().size();
  if (length(size_before - map.size()) > 0) framed_ = false;
  board_.update(map, step_.view().pieces, seconds);
  story_.update();
  if (!animator.busy() && watched() && !ending_shown_ && match_.game().result()) {
    ending_shown_ = true;
    attention_.overlay = Overlay::ending;
  }
}

bool Battle::frame_step(Rect clear) {
  if (framed_ || story_.in_suspense()) return false;
  framed_ = true;
  std::vector<Place> places = step_.places();
  if (places.empty()) {
    // A card is chosen with an eye on both armies.
    for (const PieceView& piece : step_.view().pieces) {
      if (piece.status == PieceView::Status::present) places.push_back(piece.place);
    }
  } else if (in_easy_reach(places, clear)) {
    return true;
  } else {
    close_in(places);
  }
  board_.show(places, clear, usual_pace());
  return true;
}

/// A view that already serves is left alone, so that the map does not move under a finger.
bool Battle::in_easy_reach(std::span<const Place> places, Rect clear) {
  const Camera& camera = board_.camera();
  return !camera.moving() && camera.scale() >= theme::touch_target &&
         std::ranges::all_of(places, [&](Place place) {
           return clear.contains(board_.rect_of(place).grown(camera.scale() / 3));
         });
}

/// Makes `places` large enough to tap, and adds their surroundings if there is room for those.
void Battle::close_in(std::vector<Place>& places) {
  Camera& camera = board_.camera();
  Rect span = board_.rect_of(places.front());
  for (const Place place : places) span = span.with(board_.rect_of(place));
  const ImVec2 hexes = span.size() / camera.scale();
  if (camera.scale() < theme::touch_target)
    camera.open_on(camera.to_world(span.centre()), usual_pace());

  const ImVec2 room = camera.area().size() / theme::close_hex;
  if (hexes.x + 2 > room.x || hexes.y + 3 > room.y) return;
  const HexGrid& grid = match_.session().scenario()->hex_map()->grid;
  for (const Place place : std::vector(places)) {
    for (const Direction direction : directions) {
      const Place next = neighbour(place, direction);
      if (grid.contains(next)) places.push_back(next);
    }
  }
}

void Battle::read_step() {
  const Seats& seats = match_.seats();
  step_ = Step(match_.session(), seats.two_people() ? attention_.holder : seats.side);
  const std::vector<SideView>& sides = step_.view().sides;
  for (std::size_t at = 0; at < sides.size(); ++at) {
    if (!seats.person(static_cast<Side>(at))) continue;
    card_slots_ = std::max(card_slots_, static_cast<std::size_t>(sides[at].hand_size) + 1);
  }
}

void Battle::begin_step() {
  const Side holder = attention_.holder;
  attention_ = {.holder = is_player(holder) && needs_own_hand(holder) ? holder : Side::nobody};
  odds_.clear();
  framed_ = false;
  ending_shown_ = false;
  read_step();
}

void Battle::play_unasked() {
  while (match_.play_unasked()) story_.add_last_move();
  begin_step();
}

std::expected<void, Rejection> Battle::play(Action action) {
  const auto played = match_.play(action);
  if (!played) return played;
  if (story_.in_suspense()) skip();
  story_.add_last_move();
  play_unasked();
  return {};
}

void Battle::press(const Choice& choice) {
  if (choice.offer.forgoes == Offer::Forgoes::attacks &&
      attention_.weighed != choice.offer.action) {
    attention_.remark.reset();
    attention_.weighed = choice.offer.action;
  } else {
    choose(choice);
  }
}

void Battle::choose(const Choice& choice) {
  const View& view = step_.view();
  const Offer& offer = choice.offer;
  if (attention_.remember && !offer.standing.empty()) {
    match_.answers(view.to_act)[view.question] = offer.standing;
  }
  // Undoing replaces the step, and `choice` with it.
  const Action action = offer.action;
  if (choice.earlier) {
    const PieceView* held = step_.actor();
    const bool only_put_down =
        offer.sense == Offer::Sense::select && held != nullptr && held->id == offer.piece;
    undo();
    if (only_put_down) return;
  }
  if (const auto played = play(action); !played) {
    attention_.remark = {.refusal = played.error().text, .rule = played.error().rule};
  }
}

void Battle::tap_map(ImVec2 point) {
  const Place place = board_.place_at(point);
  const PieceId piece = board_.piece_at(point);
  // After the player's own dice a quick tap is meant for the next step; at other times it is not.
  if (!story_.holds_computers_turn()) skip();
  const Choice* before = weighed();
  attention_.remark.reset();
  attention_.weighed.reset();
  if (attention_.holder == Side::nobody) attention_.hand_open = false;

  const auto choices = choosing() ? step_.at(place, piece) : std::vector<const Choice*>{};
  if (choices.empty()) {
    if (before == nullptr || piece != PieceId::none) explain(place, piece);
  } else if (!choices.front()->risky) {
    choose(*choices.front());
  } else if (before != nullptr && before->offer.place == place) {
    choose(*before);
  } else {
    attention_.weighed = choices.front()->offer.action;
  }
}

void Battle::explain(Place place, PieceId piece) {
  if (place == nowhere && piece == PieceId::none) return;
  Remark remark{.about = place};
  // A tap on the rim of a hex is still meant for its piece.
  for (const PieceView& each : shown().pieces) {
    const bool carried = each.leader && each.partner != PieceId::none;
    if (piece == PieceId::none && each.place == place && !carried) piece = each.id;
  }
  if (piece != PieceId::none) {
    remark = describe(shown(), shown().pieces[index(piece)]);
  } else {
    const HexMap& map = *match_.session().scenario()->hex_map();
    remark.title =
        capital(std::string(terrain_words[static_cast<std::size_t>(map[place].terrain)].name));
  }
  if (curtained()) {
    remark.refusal = "Show your cards first.";
  } else if (story_.in_suspense()) {
    remark.refusal = "Wait for the other side, or press Skip.";
  } else if (const auto refusal = match_.game().refusal_at(place); refusal && place != nowhere) {
    remark.refusal = refusal->text;
    remark.rule = refusal->rule;
    board_.shake(place);
  }
  attention_.remark = std::move(remark);
}

void Battle::tap_card(std::size_t position) {
  const CardView& card = shown().sides[index(seated())].hand[position];
  const Choice* choice = choosing() ? step_.for_card(card.id) : nullptr;
  if (choice == nullptr) {
    attention_.remark = {.title = std::string(card.title),
                         .text = card.text,
                         .refusal = "This card cannot be played just now.",
                         .rule = card.rule};
  } else if (choice == weighed() && position == attention_.weighed_card) {
    choose(*choice);
  } else {
    attention_.remark.reset();
    attention_.weighed = choice->offer.action;
    attention_.weighed_card = position;
  }
}

void Battle::lift_curtain() {
  attention_.holder = step_.view().to_act;
  attention_.remark.reset();
  read_step();
}

void Battle::toggle_hand() {
  attention_.hand_open = !attention_.hand_open;
  attention_.holder = Side::nobody;
  attention_.weighed.reset();
  attention_.remark.reset();
  read_step();
}

void Battle::hint() {
  const Choice* choice = step_.find(match_.hint());
  if (choice == nullptr) return;
  const Offer& offer = choice->offer;
  const View& view = step_.view();
  attention_.hinted = offer.action;
  attention_.weighed.reset();
  attention_.remark = {.title = "Hint", .about = offer.place};
  if (offer.via == Offer::Via::card) {
    const auto& hand = view.sides[index(view.to_act)].hand;
    const auto card = std::ranges::find(hand, offer.card, &CardView::id);
    attention_.weighed = offer.action;
    attention_.weighed_card = static_cast<std::size_t>(card - hand.begin());
    attention_.remark.reset();
  } else if (offer.via == Offer::Via::button) {
    attention_.remark->text = fmt::format("The computer would press \"{}\".", offer.label);
  } else if (choice->risky) {
    attention_.weighed = offer.action;
    attention_.remark.reset();
  } else {
    attention_.remark->text = "The computer would tap where the arrow points.";
  }
  framed_ = false;
}

void Battle::ask_undo() {
  if (match_.undo_cost() == Undo::take_back) {
    attention_.overlay = Overlay::take_back;
  } else if (match_.undo_cost() == Undo::free) {
    undo();
  }
}

void Battle::undo() {
  match_.undo();
  ++rewrites_;
  story_.restart();
  begin_step();
}

void Battle::skip() {
  board_.animator().skip();
  story_.update();
}

}  // namespace acies::web
