#include "core/scenario/cards/on_table.hpp"

#include <fmt/format.h>

#include "core/game/text.hpp"
#include "core/rules/cards/table/bases.hpp"
#include "core/scenario/table_file.hpp"

namespace acies::cards {
namespace {

Heading towards_enemy(const Setup& setup, Side side) {
  return setup.words.sides[index(side)].edge == SideInfo::Edge::south ? Heading::north
                                                                      : Heading::south;
}

int read_size(const Entry& entry) {
  constexpr std::array<std::string_view, 3> sizes{"100%", "150%", "200%"};
  if (entry.is_text() && entry.text().contains('%')) {
    return 100 + (50 * static_cast<int>(entry.choice(sizes, "size").value_or(0)));
  }
  const int size = entry.number(100, 200, 100);
  if (size % 50 == 0) return size;
  entry.fault("'size' must be 100, 150 or 200");
  return 100;
}

bool is_spent(const Entry& entry) {
  if (!entry.is_text() || entry.is_false() || fold(entry.text()) == "true") return false;
  if (fold(entry.text()) != "spent") {
    entry.fault(fmt::format("'{}' must be true, false or \"spent\"", entry.key()));
  }
  return true;
}

PieceSet units_under(const Battle& battle, Place point, PieceSet among) {
  PieceSet found;
  for (const PieceId unit : among) {
    if (meet(base_at(battle, unit, battle.pose(unit)), Quad::point(point))) found.add(unit);
  }
  return found;
}

void attach(const Entry& entry, PieceId leader, Setup& setup) {
  const Battle battle(setup);
  const Place at = battle.at(leader);
  const PieceSet friends = units_under(battle, at, battle.units(battle.side(leader)));
  PieceId unit = friends.front();
  for (const PieceId other : friends) unit = battle.at(other) == at ? other : unit;
  if (unit == PieceId::none) {
    const PieceId enemy = units_under(battle, at, battle.present - setup.leaders).front();
    if (enemy != PieceId::none) {
      entry.fault(
          fmt::format("{} stands among the enemy's {}; if that is meant, add 'alone = true'",
                      battle.muster(leader).name, battle.muster(enemy).name));
    }
  } else if (battle.paired(unit)) {
    entry.fault(fmt::format("the {} already have {} with them", battle.muster(unit).name,
                            battle.muster(battle[unit].partner).name));
  } else {
    setup.opening.pieces[index(unit)].partner = leader;
    setup.opening.pieces[index(leader)].partner = unit;
    setup.opening.pieces[index(leader)].at = battle.at(unit);
  }
}

void check_base(const Entry& entry, const Battle& battle, PieceId unit) {
  const Setup& setup = battle.setup();
  const Muster& muster = battle.muster(unit);
  const Quad base = base_at(battle, unit, battle.pose(unit));
  const auto words = [&](PieceId piece) {
    return fmt::format("the {} at {}", battle.muster(piece).name,
                       setup.table->name(battle.at(piece)));
  };
  const std::string size = fmt::format("their base is {} wide and {} deep", inches.text(base_width),
                                       inches.text(muster.depth()));
  if (!setup.table->contains(base)) {
    entry.fault(fmt::format("{} are partly off the table: {}", words(unit), size));
  }
  // A bend may have left the units of a column on top of one another (TR-37).
  const Command& command = setup.commands[static_cast<std::size_t>(muster.command)];
  const PieceSet file = command.column >= 0 && battle.turn_number > 1 ? command.units : PieceSet{};
  for (const PieceId other : battle.present - setup.leaders - file) {
    if (other < unit && overlap(base, base_at(battle, other, battle.pose(other)))) {
      entry.fault(fmt::format("{} overlap {}: {}", words(unit), words(other), size));
      return;
    }
  }
}

}  // namespace

void read_traits(const Entry& entry, Setup& setup, Muster& muster) {
  const auto unit = static_cast<PieceId>(setup.muster.size());
  Piece& piece = setup.opening.pieces[index(unit)];
  const Heading heading =
      read_facing(entry["facing"], Facings::degrees, towards_enemy(setup, muster.side));
  if (piece.status == Status::present) piece.heading = heading;
  muster.size = read_size(entry["size"]);
  muster.veteran = entry["veteran"].flag();

  const bool thrown = is_spent(entry["pilum"]);
  muster.pilum = thrown || entry["pilum"].flag();
  if (muster.pilum && !thrown) setup.opening.loaded.add(unit);

  const Entry ammunition = entry["ammunition"];
  if (ammunition && muster.troop.range == 0) {
    ammunition.fault(fmt::format("{} do not shoot, so they have no ammunition", muster.troop.name));
  } else if (is_spent(ammunition) || !ammunition.flag(true)) {
    setup.opening.empty_handed.add(unit);
  }
}

void lay_out_table(const std::vector<ListedPiece>& pieces, Setup& setup) {
  for (const PieceId piece : setup.opening.present) {
    const Entry& entry = pieces[index(piece)].entry;
    if (!setup.leaders.has(piece)) {
      check_base(entry, Battle(setup), piece);
    } else if (!entry["alone"].flag()) {
      attach(entry, piece, setup);
    }
  }
}

std::string write_traits(const Battle& battle, PieceId piece) {
  const Muster& muster = battle.muster(piece);
  const bool present = battle.present.has(piece);
  if (muster.leader) {
    const PieceSet units = battle.present - battle.setup().leaders;
    const bool covered = present && !units_under(battle, battle.at(piece), units).empty();
    return covered && !battle.paired(piece) ? ", alone = true" : "";
  }
  std::string text;
  if (present && battle[piece].heading != towards_enemy(battle.setup(), muster.side)) {
    text += fmt::format(", facing = {}", facing_number(battle[piece].heading, Facings::degrees));
  }
  if (muster.size != 100) text += fmt::format(", size = {}", muster.size);
  if (muster.veteran) text += ", veteran = true";
  if (muster.pilum) text += battle.loaded.has(piece) ? ", pilum = true" : ", pilum = \"spent\"";
  if (battle.empty_handed.has(piece)) text += ", ammunition = \"spent\"";
  return text;
}

}  // namespace acies::cards
