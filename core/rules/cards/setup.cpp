#include "core/rules/cards/setup.hpp"

#include <fmt/format.h>

#include "core/rules/cards/game.hpp"
#include "core/rules/cards/hex/hex_field.hpp"
#include "core/rules/cards/wording.hpp"

namespace acies::cards {
namespace {

template <typename... Values>
void stir(std::uint64_t& hash, Values... values) {
  ((hash = mix(hash, static_cast<std::uint64_t>(values))), ...);
}

/// Tells apart scenarios that differ in anything that a rule reads.
std::uint64_t fingerprint_of(const Setup& setup) {
  std::uint64_t hash = 0;
  for (int row = 0; row < setup.map.grid.rows(); ++row) {
    for (int column = 0; column < setup.map.grid.columns_in(row); ++column) {
      const HexCell& cell = setup.map[setup.map.grid.at(column, row)];
      stir(hash, row, cell.terrain, cell.cliffs, cell.ramparts);
    }
  }
  for (const Muster& piece : setup.muster) {
    const Troop& troop = piece.troop;
    stir(hash, piece.side, piece.leader, piece.full_blocks, piece.worth, piece.skirmishes);
    stir(hash, troop.type, troop.move, troop.range, troop.dice, troop.back_dice, troop.swords,
         troop.retreat);
  }
  const Switches& on = setup.switches;
  stir(hash, on.helmet_limit, on.great_leader, on.rally_swords, on.short_line, on.coast, on.sea,
       on.cliffs, on.no_horse_in_broken, on.outflanking, on.ship_machines, on.ship_archers,
       on.reserves, on.redraw);
  for (std::size_t side = 0; side < 2; ++side) {
    stir(hash, on.rally_limits[side], setup.command[side], setup.banners_to_win[side],
         setup.words.sides[side].edge);
  }
  return hash;
}

void apply_troop_switches(const Switches& switches, Muster& piece) {
  piece.skirmishes = piece.troop.name == switches.chariot_skirmish;
  piece.ship_machine = piece.troop.machines() && piece.side == switches.ship_machines;
  piece.ship_archer = piece.troop.type == TroopType::archers && piece.side == switches.ship_archers;
  if (piece.ship_machine) {
    piece.troop.move = 2;
    piece.troop.range = 4;
    piece.troop.rule = "BR-26";
  }
}

std::string goal(const Setup& setup, Side side) {
  std::string text = fmt::format("Win {}: one for each enemy unit or leader that you destroy.",
                                 counted(setup.banners_to_win[index(side)], "banner"));
  for (const Muster& piece : setup.muster) {
    if (piece.side != side && piece.worth > 1) {
      text += fmt::format(" {} is worth {}.", capital(piece.name), piece.worth);
    }
  }
  return text + fmt::format(" The {} need {}.", setup.words.sides[index(opponent(side))].name,
                            setup.banners_to_win[index(opponent(side))]);
}

}  // namespace

void Setup::complete() {
  for (std::size_t at = 0; at < muster.size(); ++at) {
    const auto piece = static_cast<PieceId>(at);
    army[index(muster[at].side)].add(piece);
    if (muster[at].leader) {
      leaders.add(piece);
    } else {
      apply_troop_switches(switches, muster[at]);
    }
    if (opening.pieces[at].status == Status::present) {
      opening.present.add(piece);
    }
  }
  for (const PieceId leader : opening.present& leaders) {
    for (const PieceId unit : opening.present - leaders) {
      if (opening.pieces[index(unit)].at == opening.pieces[index(leader)].at) {
        opening.pieces[index(unit)].partner = leader;
        opening.pieces[index(leader)].partner = unit;
      }
    }
  }
  opening.active = opening.turn_number % 2 == 1 ? first : opponent(first);
  for (const Side side : {Side::first, Side::second}) {
    words.sides[index(side)].goal = goal(*this, side);
  }
  map.dividers = HexField::dividers(map.grid);
  field = std::make_unique<HexField>(*this);
  fingerprint = fingerprint_of(*this);
}

std::unique_ptr<Game> Setup::start(Events* events) const {
  return std::make_unique<CardsGame>(*this, events);
}

}  // namespace acies::cards
