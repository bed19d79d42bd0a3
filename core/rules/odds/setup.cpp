#include "core/rules/odds/setup.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/game/telling.hpp"
#include "core/rules/odds/game.hpp"
#include "core/rules/odds/hex/hex_field.hpp"
#include "core/rules/odds/table/table_field.hpp"
#include "core/rules/odds/turn.hpp"

namespace acies::odds {
namespace {

/// Tells apart scenarios that differ in anything that a rule reads.
std::uint64_t fingerprint_of(const Setup& setup) {
  std::uint64_t hash = 0;
  const HexGrid& grid = setup.map.grid;
  const int rows = setup.on_table ? setup.table.rows() : grid.rows();
  const int columns = setup.on_table ? setup.table.columns() : grid.columns();
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      stir(hash, row,
           setup.on_table ? setup.table.square(column, row)
                          : setup.map[grid.at(column, row)].terrain);
    }
  }
  for (const Muster& piece : setup.muster) {
    const Troop& troop = piece.troop;
    stir(hash, piece.side, piece.leader);
    if (!piece.leader) {
      stir(hash, troop.kind, troop.strength, troop.disordered, troop.move, troop.missile);
    }
  }
  const Switches& on = setup.switches;
  stir(hash, setup.on_table, setup.turns, setup.first, on.zoc, on.move_and_fire, on.elusive);
  for (std::size_t side = 0; side < 2; ++side) {
    stir(hash, setup.panic_level[side], setup.words.sides[side].edge);
  }
  return hash;
}

std::string goal(const Setup& setup, Side side) {
  const std::size_t enemy = index(opponent(side));
  return fmt::format(
      "The number on a unit is its strength. Destroy {} of the {} strength within {}, and they "
      "panic. That scores a point, as does {}ending twice as strong. More points wins.",
      setup.panic_level[enemy], setup.words.sides[enemy].adjective, counted(setup.turns, "turn"),
      (setup.camps & setup.army[enemy]).empty() ? "" : "taking their camp, or ");
}

/// Makes the opening byte for byte what play would have left, so that equal positions hash alike.
void tidy_opening(Setup& setup) {
  Battle battle(setup);
  for (const PieceId piece : setup.army[0] | setup.army[1]) {
    const Status status = battle[piece].status;
    if (status == Status::present) {
      battle.place(piece, {battle.at(piece),
                           battle.is_leader(piece) ? Heading::none : battle[piece].heading});
    } else if (status != Status::reserve || battle.is_leader(piece)) {
      battle.lift(piece, status);
    }
  }
  for (const PieceId leader : (battle.present & setup.leaders) - setup.alone) {
    for (const PieceId unit : battle.units(battle.side(leader))) {
      if (battle.at(unit) == battle.at(leader) && !battle.paired(unit) && !battle.paired(leader)) {
        battle.attach(leader, unit);
      }
    }
  }
  if (battle.phase == Phase::move) battle.fled = fugitives(battle);
  battle.winded = setup.switches.move_and_fire
                      ? PieceSet{}
                      : (battle.winded & battle.units(opponent(battle.active))) | battle.fled;
  setup.opening = static_cast<const State&>(battle);
}

}  // namespace

int Setup::usual_panic_level(Side side) const {
  int total = 0;
  for (const Muster& piece : muster) {
    if (piece.side == side && !piece.leader && !piece.troop.camp()) total += piece.troop.strength;
  }
  return std::max(1, (total + 1) / 2);
}

void Setup::complete() {
  for (std::size_t at = 0; at < muster.size(); ++at) {
    const auto piece = static_cast<PieceId>(at);
    army[index(muster[at].side)].add(piece);
    if (muster[at].leader) {
      leaders.add(piece);
    } else if (muster[at].troop.camp()) {
      camps.add(piece);
      muster[at].troop.move = 0;
    }
    if (muster[at].troop.move > 0) mobile.add(piece);
    if (muster[at].troop.missile != Missile::none) archers.add(piece);
  }
  for (const Side side : {Side::first, Side::second}) {
    if (panic_level[index(side)] == 0) panic_level[index(side)] = usual_panic_level(side);
  }
  for (const Side side : {Side::first, Side::second}) {
    words.sides[index(side)].goal = goal(*this, side);
  }
  if (on_table) {
    squares = Squares(table);
    field = std::make_unique<TableField>(table, squares);
  } else {
    chart = Chart(map);
    field = std::make_unique<HexField>(map, chart);
  }
  boats = those_of((army[0] | army[1]) - leaders, [&](PieceId unit) {
    return field->ground(opening.pieces[index(unit)].at) == Ground::water;
  });
  tidy_opening(*this);
  fingerprint = fingerprint_of(*this);
}

std::unique_ptr<Game> Setup::start(Events* events) const {
  return std::make_unique<OddsGame>(*this, events);
}

}  // namespace acies::odds
