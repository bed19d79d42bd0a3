#include "core/rules/cards/invariants.hpp"

#include <fmt/format.h>

namespace acies::cards {
namespace {

using Flaw = std::optional<std::string>;

Flaw card_flaw(const Battle& battle) {
  const Pile full = Pile::full_deck(battle.switches().marian_deck);
  for (const Card card : all_cards) {
    const int found = battle.deck.count(card) + battle.discards.count(card) +
                      battle.hands[0].count(card) + battle.hands[1].count(card) +
                      (battle.turn.played == card ? 1 : 0);
    if (found != full.count(card)) {
      return fmt::format("{} copies of {}, not {}", found, facts(card).id, full.count(card));
    }
  }
  for (const Side side : {Side::first, Side::second}) {
    const int spare = battle.command(side) - battle.hand(side).size();
    if (spare < 0 || (spare > 0 && battle.phase == Phase::card && battle.depth == 0)) {
      return fmt::format("a hand of {} cards", battle.hand(side).size());
    }
  }
  return std::nullopt;
}

std::string_view piece_flaw(const Battle& battle, PieceId piece) {
  const Piece& state = battle[piece];
  const bool present = state.status == Status::present;
  if (present != battle.present.has(piece) || present != battle.field().contains(state.at)) {
    return "is both on and off the board";
  }
  const bool has_blocks = !battle.is_leader(piece) && (present || battle.in_reserve(piece));
  if (has_blocks != (state.blocks > 0) || state.blocks > battle.muster(piece).full_blocks) {
    return "has the wrong number of blocks";
  }
  if (!present) {
    return battle.paired(piece) ? "is absent but attached" : "";
  }
  if (battle.field().ground_bar(battle.muster(piece), state.at)) {
    return "stands on ground that is barred to it";
  }
  const PieceId unit = battle.unit_at(state.at);
  const PieceId leader = battle.leader_at(state.at);
  if ((battle.is_leader(piece) ? leader : unit) != piece) {
    return "shares its hex with another of its kind";
  }
  if (state.partner != (battle.is_leader(piece) ? unit : leader)) {
    return "is not attached to the piece in its hex";
  }
  if (battle.paired(piece) && battle.side(state.partner) != battle.side(piece)) {
    return "shares its hex with an enemy";
  }
  return {};
}

int banners_earned(const Battle& battle, Side side) {
  const State& opening = battle.setup().opening;
  int earned = opening.banners[index(side)];
  for (const PieceId piece : battle.setup().army[index(opponent(side))]) {
    if (battle[piece].status == Status::lost &&
        opening.pieces[index(piece)].status != Status::lost) {
      earned += battle.muster(piece).worth;
    }
  }
  return earned;
}

}  // namespace

std::optional<std::string> find_flaw(const Battle& battle) {
  for (const Side side : {Side::first, Side::second}) {
    for (const PieceId piece : battle.setup().army[index(side)]) {
      if (const std::string_view flaw = piece_flaw(battle, piece); !flaw.empty()) {
        return fmt::format("piece {} ({}) {}", index(piece), battle.muster(piece).name, flaw);
      }
    }
    if (battle.banners[index(side)] != banners_earned(battle, side)) {
      return "the banners do not match the losses";
    }
  }
  return card_flaw(battle);
}

}  // namespace acies::cards
