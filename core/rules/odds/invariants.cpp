#include "core/rules/odds/invariants.hpp"

#include <string_view>

#include <fmt/format.h>

#include "core/rules/odds/fight.hpp"
#include "core/rules/odds/steps.hpp"

namespace acies::odds {
namespace {

/// Empty if nothing is wrong.
using Flaw = std::string_view;

Flaw partner_flaw(const Battle& battle, PieceId piece) {
  const PieceId partner = battle[piece].partner;
  if (!battle.present.has(piece) || !battle.present.has(partner) ||
      battle[partner].partner != piece || battle.at(partner) != battle.at(piece)) {
    return "It has lost its partner.";
  }
  if (battle.side(partner) != battle.side(piece) ||
      battle.is_leader(partner) == battle.is_leader(piece)) {
    return "Only a unit and its own side's leader are partners.";
  }
  const bool elephants = !battle.is_leader(piece) && battle.troop(piece).elephants();
  return elephants ? "No leader rides with elephants." : "";
}

Flaw piece_flaw(const Battle& battle, PieceId piece) {
  const Piece& state = battle[piece];
  const bool present = battle.present.has(piece);
  const bool unit = !battle.is_leader(piece);
  const bool placed = present || (unit && state.status == Status::reserve);
  if (present != (state.status == Status::present) || placed == (state.at == nowhere)) {
    return "Its status and its place disagree.";
  }
  const std::size_t heading = index(state.heading);
  if (placed && unit ? heading >= 24 || (!battle.setup().on_table && heading % 4 != 0)
                     : state.heading != Heading::none) {
    return "It cannot face that way.";
  }
  if (battle.disordered.has(piece) && !(placed && unit)) return "It cannot be in disorder.";
  if (battle.paired(piece)) {
    if (const Flaw flaw = partner_flaw(battle, piece); !flaw.empty()) return flaw;
  }
  const Bar bar =
      present && unit ? battle.field().room_bar(battle, piece, battle.pose(piece)) : Bar{};
  return bar ? bar->text : "";
}

Flaw ready_flaw(const Battle& battle) {
  PieceSet unbarred;
  for (const PieceId unit : battle.units(side_to_act(battle))) {
    if (!unit_bar(battle, unit)) unbarred.add(unit);
  }
  return unbarred == battle.ready ? "" : "The units that are ready are not those that can act.";
}

Flaw turn_flaw(const Battle& battle) {
  const PieceId piece = battle.selected;
  if (battle.turn_number < 1 || battle.turn_number > battle.setup().turns ||
      !is_player(battle.active) || battle.phase == Phase::start) {
    return "The game stands outside its turns.";
  }
  if (!((battle.fled | battle.withdrawn) - battle.units(battle.active)).empty() ||
      !(battle.winded - battle.units()).empty()) {
    return "A unit is marked as having moved when it cannot have.";
  }
  if (!battle.fled.empty() && !battle.panicked[index(battle.active)]) {
    return "A unit has fled without a panic.";
  }
  if (battle.phase == Phase::lead) {
    if (!battle.is_leader(piece) || battle[piece].status != Status::reserve) {
      return "No leader is waiting to be placed.";
    }
  } else if (piece != PieceId::none && unit_bar(battle, piece)) {
    return "The unit in hand can do nothing.";
  }
  if (battle.spent != 0 && (battle.phase != Phase::move || piece == PieceId::none ||
                            battle.spent < 0 || battle.left(piece) < 0)) {
    return "A move has cost more than is allowed.";
  }
  if (battle.fight.die != Purpose::none && !battle.present.has(roller(battle))) {
    return "A die is due for nobody.";
  }
  return is_player(side_to_act(battle)) ? ready_flaw(battle) : "";
}

}  // namespace

std::optional<std::string> find_flaw(const Battle& battle) {
  for (const PieceId piece : battle.setup().army[0] | battle.setup().army[1]) {
    if (const Flaw flaw = piece_flaw(battle, piece); !flaw.empty()) {
      return fmt::format("Piece {} ({}): {}", index(piece) + 1, battle.muster(piece).name, flaw);
    }
  }
  const Flaw flaw = turn_flaw(battle);
  return flaw.empty() ? std::nullopt : std::optional(std::string(flaw));
}

}  // namespace acies::odds
