// What a tap on the map means to a `Battle`.

#include <algorithm>

#include <fmt/format.h>

#include "core/board/hex_map.hpp"
#include "core/board/table_map.hpp"
#include "core/game/text.hpp"
#include "web/battle/battle.hpp"
#include "web/theme.hpp"

namespace acies::web {
namespace {

/// A tap this near to the end of a listed move means that very move.
constexpr float exact_pixels = 2;

/// The piece with the leader or the unit that shares its place.
Remark describe(const View& view, const PieceView& piece) {
  Remark remark{
      .title = piece.name, .text = piece.summary, .about = piece.place, .piece = piece.id};
  if (piece.partner != PieceId::none) {
    remark.title += fmt::format(", with {}", view.pieces[index(piece.partner)].name);
  }
  return remark;
}

}  // namespace

PieceId Battle::piece_under(ImVec2 point) const {
  const PieceId piece = board_.piece_at(point);
  if (piece != PieceId::none || table() != nullptr) return piece;
  // A tap on the rim of a hex is still meant for its piece.
  const Place place = board_.place_at(point);
  const auto& pieces = shown().pieces;
  const auto found = std::ranges::find_if(pieces, [&](const PieceView& each) {
    return place != nowhere && each.place == place &&
           !(each.leader && each.partner != PieceId::none);
  });
  return found == pieces.end() ? PieceId::none : found->id;
}

const Choice* Battle::choice_at(ImVec2 point) const {
  if (!choosing()) return nullptr;
  const Place place = board_.place_at(point);
  if (table() == nullptr) {
    Highlights lit = step_.highlights();
    steering_.light(lit);
    if (const Choice* turn = step_.for_turn(board_.turn_at(lit, point))) return turn;
    const auto choices = step_.at(place, board_.piece_at(point));
    return choices.empty() ? nullptr : choices.front();
  }
  // The ground beside a piece is somewhere to go, once there is something in hand.
  const PieceId piece =
      attention_.grip.empty() ? board_.piece_at(point) : board_.piece_at(point, 0);
  const Grip& grip = attention_.grip;
  // A leader's move may well end on a friend.
  const bool joining =
      !grip.empty() && step_.view().pieces[index(grip.piece)].leader && piece != grip.piece;
  const auto choices = step_.at(nowhere, piece);
  if (!choices.empty() && !joining) return choices.front();
  if (place == nowhere) return nullptr;
  const auto units = [&](float pixels) {
    return 1 + static_cast<int>(pixels / board_.pixels_per_unit());
  };
  const int wide = attention_.grip.empty()
                       ? std::max(units(theme::touch_target / 2), table()->base_width / 2)
                       : units(exact_pixels);
  for (const auto sense : {Offer::Sense::retreat, Offer::Sense::move, Offer::Sense::plain}) {
    if (const Choice* near = step_.nearest(sense, place, wide)) return near;
  }
  return nullptr;
}

bool Battle::previews(const Choice& choice) const {
  return choice.risky ||
         (table() != nullptr && step_.walks(choice.offer) && !attention_.grip.empty());
}

void Battle::pick(const Choice& choice) {
  const Choice* before = weighed();
  attention_.remark.reset();
  if (!previews(choice)) {
    choose(choice);
  } else if (before != nullptr && before->offer.place == choice.offer.place) {
    choose(*before);
  } else {
    steering_.cancel();
    attention_.weighed = choice.offer.action;
  }
}

void Battle::tap_map(ImVec2 point) {
  // After the player's own dice a quick tap is meant for the next step; at other times it is not.
  if (!story_.holds_computers_turn()) skip();
  if (attention_.holder == Side::nobody) attention_.hand_open = false;
  if (choosing() && steering_.confirm_at(point)) return;
  const PieceId piece = piece_under(point);
  if (choosing() && !attention_.grip.empty() && tap_held(point, piece)) return;
  if (const Choice* choice = choice_at(point)) {
    pick(*choice);
    return;
  }
  const bool was_weighing = weighed() != nullptr;
  attention_.remark.reset();
  attention_.weighed.reset();
  if (const PieceId mover = step_.mover_for(piece); choosing() && mover != PieceId::none) {
    steering_.hold(mover);
    framing_.zoom_to(step_.view(), attention_.grip.pieces(), mover);
  } else if (!was_weighing || piece != PieceId::none) {
    explain(board_.place_at(point), piece);
  }
}

/// A tap while pieces are held. False if it means what it would without them.
bool Battle::tap_held(ImVec2 point, PieceId piece) {
  const Grip grip = attention_.grip;
  const Choice* choice = choice_at(point);
  const bool on_piece = table() == nullptr || board_.piece_at(point, 0) != PieceId::none;
  const PieceId mover = on_piece ? step_.mover_for(piece) : PieceId::none;
  const bool turning = choice != nullptr && choice->offer.via == Offer::Via::heading;
  if (!grip.with.empty() && turning) {
    steering_.turn_to(choice->offer.heading);
    return true;
  }
  if (!grip.with.empty() && grip.pieces().has(mover)) {
    if (mover != grip.piece && choice != nullptr) choose(*choice);
    if (step_.movers().has(mover)) steering_.hold(mover, Scope::one);
    framed_ = false;
    return true;
  }
  const bool alone_in_hand =
      grip.with.empty() && step_.actor() != nullptr && step_.actor()->id == grip.piece;
  const bool listed = choice != nullptr && !step_.names_piece(choice->offer);
  const auto& pieces = step_.view().pieces;
  const bool enemy = piece != PieceId::none && pieces[index(piece)].side != step_.view().to_act;
  if (alone_in_hand && (listed || (table() == nullptr && !enemy))) return false;
  if (choice != nullptr && !listed) return false;
  if (mover != PieceId::none && !pieces[index(grip.piece)].leader) return false;
  attention_.remark.reset();
  attention_.weighed.reset();
  steering_.aim_at(point);
  return true;
}

void Battle::explain(Place place, PieceId piece) {
  if (place == nowhere && piece == PieceId::none) return;
  Remark remark{.about = place};
  if (piece != PieceId::none) {
    remark = describe(shown(), shown().pieces[index(piece)]);
    if (table() != nullptr) place = remark.about;
    const Group* group = step_.group_of(piece);
    if (!story_.in_suspense())
      framing_.zoom_to(shown(), group != nullptr ? group->members : PieceSet{}, piece);
  } else {
    const Terrain terrain = table() != nullptr
                                ? table()->terrain(place)
                                : (*match_.session().scenario()->hex_map())[place].terrain;
    remark.title = capital(std::string(terrain_words[static_cast<std::size_t>(terrain)].name));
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

}  // namespace acies::web
