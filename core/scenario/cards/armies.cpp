#include "core/scenario/cards/armies.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

#include <fmt/format.h>

#include "core/scenario/cards/commands.hpp"
#include "core/scenario/cards/on_table.hpp"
#include "core/scenario/heading.hpp"
#include "core/scenario/map_file.hpp"
#include "core/scenario/table_file.hpp"

namespace acies::cards {
namespace {

constexpr int most_blocks = 8;
/// The clauses of the manual that describe a scenario's own troops.
constexpr std::array<RuleId, 4> troop_rules{"CH-6", "BR-22", "BR-24", "TR-10"};

/// The troop that a value names, among `own` and those that the board has anyway.
std::optional<Troop> choose_on_board(const Entry& entry, const Setup& setup,
                                     std::vector<Troop> own) {
  if (!setup.table) return choose_troop(entry, own, standard_troop);
  std::ranges::copy(named_table_troops(), std::back_inserter(own));
  return choose_troop(entry, own, table_troop);
}

/// The standard troop that one of a scenario's own was made from.
std::string likeness(const Troop& troop) {
  const auto habits = [](const Troop& of) {
    return std::tuple(of.type, of.shot_dice, of.elephant_dice, of.weaves, of.last_line);
  };
  const std::vector<Troop> named = named_table_troops();
  const auto found = std::ranges::find(named, habits(troop), habits);
  return found != named.end() ? found->name
                              : std::string(troop_type_names[static_cast<std::size_t>(troop.type)]);
}

/// A file gives a troop's distances in hexes on either board (TR-9).
int in_hexes(const Setup& setup, int length) {
  return setup.table ? length / (table_length(2) / 2) : length;
}

void read_troop(const Entry& entry, Setup& setup) {
  entry.allow({"name", "like", "blocks", "move", "range", "dice", "back_dice", "swords", "retreat",
               "rule"});
  Troop troop = choose_on_board(entry["like"].required(), setup, {})
                    .value_or(standard_troop(TroopType::javelinmen));
  const auto read_length = [&](std::string_view key, int least, int most, int& length) {
    const int hexes = entry[key].number(least, most, in_hexes(setup, length));
    length = setup.table ? table_length(hexes) : hexes;
  };
  troop.name = read_name(entry["name"].required(), troop.name);
  troop.blocks = entry["blocks"].number(1, most_blocks, troop.blocks);
  read_length("move", 0, 6, troop.move);
  read_length("range", 0, 12, troop.range);
  const bool weaker_back = troop.back_dice < troop.dice;
  troop.dice = entry["dice"].number(1, 8, troop.dice);
  troop.back_dice = entry["back_dice"].number(
      1, 8, weaker_back ? std::min(troop.back_dice, troop.dice) : troop.dice);
  if (troop.elephants() && (troop.dice != 1 || troop.back_dice != 1)) {
    entry.fault("elephants roll their enemy's dice, so theirs cannot be changed");
  }
  troop.swords = entry["swords"].flag(troop.swords);
  read_length("retreat", 1, 6, troop.retreat);
  if (const auto rule = entry["rule"].choice(troop_rules, "rule")) {
    troop.rule = troop_rules[*rule];
  }
  setup.own_troops.push_back(std::move(troop));
}

void read_place(const Entry& entry, const Setup& setup, Piece& piece) {
  piece.status = read_status(entry);
  if (piece.status == Status::reserve && setup.table) {
    entry.fault("there are no reserves on the table: give a point");
  } else if (piece.status != Status::present) {
    return;
  } else if (const auto at =
                 setup.table ? read_point(entry, *setup.table) : read_hex(entry, setup.map.grid)) {
    piece.at = *at;
    return;
  }
  piece.status = Status::departed;  // The fault is noted; keep it from causing more.
}

int usual_blocks(const Muster& muster) { return muster.troop.blocks + extra_blocks(muster.size); }

void read_unit(const Entry& entry, Setup& setup, Muster& muster, Piece& piece) {
  muster.troop = read_troop_name(entry["troop"].required(), setup)
                     .value_or(standard_troop(TroopType::javelinmen));
  muster.name = read_name(entry["name"]);
  muster.named = !muster.name.empty();
  if (!muster.named) {
    muster.name = usual_name(setup.words.sides[index(muster.side)], muster.troop.name);
  }
  if (setup.table) {
    read_traits(entry, setup, muster);
  }
  muster.full_blocks = entry["blocks"].number(1, most_blocks, usual_blocks(muster));
  const int left = entry["left"].number(1, muster.full_blocks, muster.full_blocks);
  const bool gone = piece.status == Status::lost || piece.status == Status::departed;
  piece.blocks = static_cast<std::uint8_t>(gone ? 0 : left);
}

std::vector<std::string_view> piece_keys(bool leader, bool table) {
  std::vector<std::string_view> keys{leader ? "leader" : "troop", "at", "worth"};
  if (!leader) {
    // A piece whose 'leader' is misspelt is taken for a unit.
    keys.insert(keys.end(), {"name", "blocks", "left", "leader"});
  }
  if (table && leader) {
    keys.insert(keys.end(), {"prefix", "alone"});
  } else if (table) {
    keys.insert(keys.end(),
                {"command", "prefix", "facing", "size", "veteran", "pilum", "ammunition"});
  }
  return keys;
}

void read_piece(const Entry& entry, Side side, Setup& setup) {
  Piece& piece = setup.opening.pieces[setup.muster.size()];
  Muster muster;
  muster.side = side;
  muster.leader = static_cast<bool>(entry["leader"]);
  muster.worth = entry["worth"].number(1, 3, 1);
  read_place(entry["at"].required(), setup, piece);
  entry.allow(piece_keys(muster.leader, setup.table.has_value()));
  if (muster.leader) {
    muster.name = read_name(entry["leader"], "the general");
  } else {
    read_unit(entry, setup, muster, piece);
  }
  if (setup.table) {
    read_allegiance(entry, piece.at, setup, muster);
  }
  setup.muster.push_back(std::move(muster));
}

void check_reserve(const Entry& entry, Battle battle, PieceId piece) {
  if (battle.is_leader(piece) || battle.side(piece) != battle.switches().reserves) {
    entry.fault("only units of the side that the 'reserves' rule names can be in reserve");
    return;
  }
  for (const PieceId other : battle.present) battle.lift(other, Status::departed);
  Routes entries;
  battle.field().moves(battle, piece, {}, entries);
  if (entries.empty()) {
    entry.fault("a reserve arrives by ship: it needs the 'sea' rule, and sea next to coastline");
  } else if (entries.full()) {
    entry.fault(
        fmt::format("reserves need fewer than {} sea hexes next to coastline", entries.size()));
  }
}

void check_place(const Entry& entry, const Battle& battle, PieceId piece) {
  const Muster& muster = battle.muster(piece);
  if (battle.in_reserve(piece)) {
    check_reserve(entry, battle, piece);
  }
  if (!battle.present.has(piece)) {
    return;
  }
  const std::string hex = battle.setup().map.grid.name(battle.at(piece));
  if (const Bar bar = battle.field().ground_bar(muster, battle.at(piece))) {
    entry.fault(fmt::format("{} cannot start in {}. {}", muster.name, hex, bar->text));
  }
  for (const PieceId other : battle.present) {
    if (other < piece && battle.at(other) == battle.at(piece) &&
        (battle.side(other) != muster.side || battle.is_leader(other) == muster.leader)) {
      entry.fault(fmt::format("{} already holds {}", hex, battle.muster(other).name));
    }
  }
}

std::string write_piece(const Battle& battle, PieceId id) {
  const Muster& muster = battle.muster(id);
  const Piece& piece = battle[id];
  std::string text = fmt::format("{} = {}, at = \"{}\"", muster.leader ? "leader" : "troop",
                                 toml_string(muster.leader ? muster.name : muster.troop.name),
                                 battle.present.has(id) ? battle.field().name(piece.at)
                                                        : std::string(status_word(piece.status)));
  if (muster.named) {
    text += ", name = " + toml_string(muster.name);
  }
  if (muster.full_blocks != usual_blocks(muster)) {
    text += fmt::format(", blocks = {}", muster.full_blocks);
  }
  if (piece.blocks > 0 && piece.blocks != muster.full_blocks) {
    text += fmt::format(", left = {}", piece.blocks);
  }
  if (muster.worth != 1) {
    text += fmt::format(", worth = {}", muster.worth);
  }
  if (battle.setup().table) {
    text += write_allegiance(battle.setup(), muster) + write_traits(battle, id);
  }
  return text;
}

}  // namespace

void read_troops(const Entry& list, Setup& setup) {
  for (const Entry& entry : list_troops(list)) {
    read_troop(entry, setup);
  }
}

std::optional<Troop> read_troop_name(const Entry& entry, const Setup& setup) {
  return choose_on_board(entry, setup, setup.own_troops);
}

std::vector<ListedPiece> read_armies(const Entry& table, Setup& setup) {
  std::vector<ListedPiece> pieces = list_pieces(table, setup.words);
  for (const auto& [entry, side] : pieces) {
    read_piece(entry, side, setup);
  }
  return pieces;
}

void check_places(const std::vector<ListedPiece>& pieces, Setup& setup) {
  if (setup.table) {
    lay_out_table(pieces, setup);
    return;
  }
  const Battle battle(setup);
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    check_place(pieces[at].entry, battle, static_cast<PieceId>(at));
  }
}

std::string write_troops(const Setup& setup) {
  std::string text;
  for (const Troop& troop : setup.own_troops) {
    text += fmt::format(
        "\n[[troop]]\nname = {}\nlike = \"{}\"\nblocks = {}\nmove = {}\nrange = {}\ndice = {}\n"
        "back_dice = {}\nswords = {}\nretreat = {}\nrule = \"{}\"\n",
        toml_string(troop.name), likeness(troop), troop.blocks, in_hexes(setup, troop.move),
        in_hexes(setup, troop.range), troop.dice, troop.back_dice, troop.swords,
        in_hexes(setup, troop.retreat), troop.rule);
  }
  return text;
}

std::string write_armies(const Battle& battle) {
  return write_army_table(battle.setup().words, battle.setup().army,
                          [&](PieceId piece) { return write_piece(battle, piece); });
}

}  // namespace acies::cards
