#include "core/rules/cards/invariants.hpp"

#include <fmt/format.h>

#include "core/rules/cards/bodies.hpp"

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
  if (battle.paired(piece) &&
      (battle[state.partner].partner != piece || battle.at(state.partner) != state.at ||
       battle.side(state.partner) != battle.side(piece) ||
       battle.is_leader(state.partner) == battle.is_leader(piece))) {
    return "is attached to a piece that is not with it";
  }
  if ((battle.loaded.has(piece) && !battle.muster(piece).pilum) ||
      (battle.empty_handed.has(piece) && battle.troop(piece).range == 0)) {
    return "has or lacks weapons that it never carried";
  }
  if (battle.turn.fought.has(piece) && battles_open(battle, piece) < 0 &&
      battle.turn.chargers.empty()) {
    return "has battled beyond the card's allowance";
  }
  return battle.field().misplacement(battle, piece);
}

std::string_view column_flaw(const Battle& battle, const Column& column) {
  if (column.size() == 0) {
    return {};
  }
  if (column.size() == 1 || battle.troop(column.units[0]).last_line) {
    return "a column should have ended";
  }
  for (std::size_t rank = 0; rank < column.size(); ++rank) {
    const PieceId unit = column.units[rank];
    if (!battle.present.has(unit) || battle.column_of(unit) != &column ||
        battle.pose(unit) != column.station(rank)) {
      return "a unit has strayed from its column's trail";
    }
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
  for (const Column& column : battle.columns) {
    if (const std::string_view flaw = column_flaw(battle, column); !flaw.empty()) {
      return std::string(flaw);
    }
  }
  return battle.charted() ? card_flaw(battle) : Flaw("the chart does not match the pieces");
}

}  // namespace acies::cards
