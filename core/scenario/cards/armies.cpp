#include "core/scenario/cards/armies.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/game/text.hpp"
#include "core/scenario/heading.hpp"
#include "core/scenario/map_file.hpp"

namespace acies::cards {
namespace {

constexpr int most_blocks = 8;
/// Indexed by `Status`.
constexpr std::array<std::string_view, 4> status_words{"", "reserve", "lost", "departed"};
/// The clauses of the manual that describe a scenario's own troops.
constexpr std::array<RuleId, 3> troop_rules{"CH-6", "BR-22", "BR-24"};

void read_troop(const Entry& entry, Setup& setup) {
  entry.allow({"name", "like", "blocks", "move", "range", "dice", "back_dice", "swords", "retreat",
               "rule"});
  const auto type = entry["like"].required().choice(troop_type_names, "troop");
  Troop troop = standard_troop(static_cast<TroopType>(type.value_or(0)));
  troop.name = read_name(entry["name"].required(), troop.name);
  troop.blocks = entry["blocks"].number(1, most_blocks, troop.blocks);
  troop.move = entry["move"].number(0, 6, troop.move);
  troop.range = entry["range"].number(0, 12, troop.range);
  const bool weaker_back = troop.back_dice < troop.dice;
  troop.dice = entry["dice"].number(1, 8, troop.dice);
  troop.back_dice = entry["back_dice"].number(
      1, 8, weaker_back ? std::min(troop.back_dice, troop.dice) : troop.dice);
  if (troop.elephants() && (troop.dice != 1 || troop.back_dice != 1)) {
    entry.fault("elephants roll their enemy's dice, so theirs cannot be changed");
  }
  troop.swords = entry["swords"].flag(troop.swords);
  troop.retreat = entry["retreat"].number(1, 6, troop.retreat);
  troop.rule = troop_rules[entry["rule"].choice(troop_rules, "rule").value_or(0)];
  if (std::ranges::any_of(setup.own_troops, [&](const Troop& other) {
        return fold(other.name) == fold(troop.name);
      })) {
    entry.fault(fmt::format("the troop '{}' is defined twice", troop.name));
  }
  setup.own_troops.push_back(std::move(troop));
}

void read_place(const Entry& entry, const HexGrid& grid, Piece& piece) {
  const std::string word = entry.is_text() ? fold(entry.text()) : "";
  const std::span words(status_words);
  const auto status = std::ranges::find(words, word);
  if (!word.empty() && status != words.end()) {
    piece.status = static_cast<Status>(status - words.begin());
  } else if (const auto hex = read_hex(entry, grid)) {
    piece.at = *hex;
  } else {
    piece.status = Status::departed;  // The fault is noted; keep it from causing more.
  }
}

void read_unit(const Entry& entry, const Setup& setup, Muster& muster, Piece& piece) {
  entry.allow({"troop", "at", "name", "blocks", "left", "worth"});
  muster.troop = read_troop_name(entry["troop"].required(), setup)
                     .value_or(standard_troop(TroopType::heavy_foot));
  const std::string& adjective = setup.words.sides[index(muster.side)].adjective;
  muster.name = read_name(entry["name"]);
  muster.named = !muster.name.empty();
  if (!muster.named) {
    muster.name = adjective + (adjective.empty() ? "" : " ") + muster.troop.name;
  }
  muster.full_blocks = entry["blocks"].number(1, most_blocks, muster.troop.blocks);
  const int left = entry["left"].number(1, muster.full_blocks, muster.full_blocks);
  const bool gone = piece.status == Status::lost || piece.status == Status::departed;
  piece.blocks = static_cast<std::uint8_t>(gone ? 0 : left);
}

void read_piece(const Entry& entry, Side side, Setup& setup) {
  Piece& piece = setup.opening.pieces[setup.muster.size()];
  Muster muster;
  muster.side = side;
  muster.leader = static_cast<bool>(entry["leader"]);
  muster.worth = entry["worth"].number(1, 3, 1);
  read_place(entry["at"].required(), setup.map.grid, piece);
  if (muster.leader) {
    entry.allow({"leader", "at", "worth"});
    muster.name = read_name(entry["leader"], "the general");
  } else {
    read_unit(entry, setup, muster, piece);
  }
  setup.muster.push_back(std::move(muster));
}

void check_reserve(const Entry& entry, Battle battle, PieceId piece) {
  if (battle.is_leader(piece) || battle.side(piece) != battle.switches().reserves) {
    entry.fault("only units of the side that the 'reserves' rule names can be in reserve");
    return;
  }
  battle.present = {};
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
  std::string text = fmt::format(
      "  {{ {} = {}, at = \"{}\"", muster.leader ? "leader" : "troop",
      toml_string(muster.leader ? muster.name : muster.troop.name),
      battle.present.has(id) ? battle.setup().map.grid.name(piece.at)
                             : std::string(status_words[static_cast<std::size_t>(piece.status)]));
  if (muster.named) {
    text += ", name = " + toml_string(muster.name);
  }
  if (muster.full_blocks != muster.troop.blocks) {
    text += fmt::format(", blocks = {}", muster.full_blocks);
  }
  if (piece.blocks > 0 && piece.blocks != muster.full_blocks) {
    text += fmt::format(", left = {}", piece.blocks);
  }
  if (muster.worth != 1) {
    text += fmt::format(", worth = {}", muster.worth);
  }
  return text + " },\n";
}

}  // namespace

void read_troops(const Entry& list, Setup& setup) {
  for (const Entry& entry : list.items()) {
    if (setup.own_troops.size() == max_pieces) {
      entry.fault(fmt::format("too many troops: the limit is {}", max_pieces));
      return;
    }
    read_troop(entry, setup);
  }
}

std::optional<Troop> read_troop_name(const Entry& entry, const Setup& setup) {
  std::vector<std::string_view> names;
  names.reserve(setup.own_troops.size() + troop_type_names.size());
  for (const Troop& troop : setup.own_troops) {
    names.emplace_back(troop.name);
  }
  names.insert(names.end(), troop_type_names.begin(), troop_type_names.end());
  const auto at = entry.choice(names, "troop");
  if (!at) {
    return std::nullopt;
  }
  const std::size_t own = setup.own_troops.size();
  return *at < own ? setup.own_troops[*at] : standard_troop(static_cast<TroopType>(*at - own));
}

std::vector<Entry> read_armies(const Entry& table, Setup& setup) {
  std::array<std::vector<Entry>, 2> lists;
  for (const Entry& army : table.required().members()) {
    if (const auto side = read_side_key(army, setup.words)) {
      std::ranges::copy(army.items(), std::back_inserter(lists[index(*side)]));
    }
  }
  std::vector<Entry> entries;
  for (const Side side : {Side::first, Side::second}) {
    for (const Entry& entry : lists[index(side)]) {
      if (entries.size() == max_pieces) {
        entry.fault(fmt::format("too many pieces: the limit is {} in all", max_pieces));
        return entries;
      }
      entries.push_back(entry);
      read_piece(entry, side, setup);
    }
  }
  return entries;
}

void check_places(const std::vector<Entry>& entries, const Setup& setup) {
  const Battle battle(setup);
  for (std::size_t at = 0; at < entries.size(); ++at) {
    check_place(entries[at], battle, static_cast<PieceId>(at));
  }
}

std::string write_troops(const Setup& setup) {
  std::string text;
  for (const Troop& troop : setup.own_troops) {
    text += fmt::format(
        "\n[[troop]]\nname = {}\nlike = \"{}\"\nblocks = {}\nmove = {}\nrange = {}\ndice = {}\n"
        "back_dice = {}\nswords = {}\nretreat = {}\nrule = \"{}\"\n",
        toml_string(troop.name), troop_type_names[static_cast<std::size_t>(troop.type)],
        troop.blocks, troop.move, troop.range, troop.dice, troop.back_dice, troop.swords,
        troop.retreat, troop.rule);
  }
  return text;
}

std::string write_armies(const Battle& battle) {
  std::string text = "\n[army]\n";
  for (std::size_t side = 0; side < 2; ++side) {
    text += toml_string(battle.setup().words.sides[side].name) + " = [\n";
    for (const PieceId piece : battle.setup().army[side]) {
      text += write_piece(battle, piece);
    }
    text += "]\n";
  }
  return text;
}

}  // namespace acies::cards
