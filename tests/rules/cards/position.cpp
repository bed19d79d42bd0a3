#include "tests/rules/cards/position.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <sstream>

#include <fmt/format.h>

#include "core/board/hex_map.hpp"
#include "core/game/files.hpp"

namespace acies::trial {
namespace {

std::string leader_line(const std::string& word, const std::string& at) {
  return fmt::format("{{ leader = '{}', at = '{}', worth = {} }},\n",
                     word == "Caesar" ? word : "the general", at, word == "Caesar" ? 2 : 1);
}

std::string piece_lines(const std::vector<std::string>& words) {
  if (words[0] == "leader" || words[0] == "Caesar") return leader_line(words[0], words.at(1));
  std::string at;
  std::string values;
  std::string leader;
  for (const std::string& word : std::span(words).subspan(1)) {
    if (word.contains('=')) {
      values += ", " + word;
    } else {
      (word == "led" || word == "Caesar" ? leader : at) = word;
    }
  }
  return fmt::format("{{ troop = '{}', at = '{}'{} }},\n{}", words[0], at, values,
                     leader.empty() ? "" : leader_line(leader, at));
}

std::string army(const std::string& pieces) {
  std::string lines;
  for (const std::string& piece : split(pieces, ',')) lines += piece_lines(split(piece));
  return "[\n" + lines + "]";
}

/// What follows `key` in the word that starts with it, or `fallback`.
std::string value_of(const std::vector<std::string>& words, const std::string& key,
                     const std::string& fallback) {
  const auto found = std::ranges::find_if(words, [&](auto& word) { return word.starts_with(key); });
  return found == words.end() ? fallback : found->substr(key.size());
}

std::string centre_of(const std::vector<std::string>& words, Side side) {
  if (!words.at(1).starts_with('^')) return words[1];
  const std::string mounted = "numidians camels elephants cataphracts";
  const bool rides =
      words[0].contains("horse") || words[0].contains("chariots") || mounted.contains(words[0]);
  const double half_depth = (rides ? 1.5 : 1) * (value_of(words, "size=", "").empty() ? 1 : 2);
  const double angle =
      std::stod(value_of(words, "facing=", side == south ? "0" : "180")) * std::numbers::pi / 180;
  const std::vector<std::string> front = split(words[1].substr(1), 'x');
  return fmt::format("{:.2f}x{:.2f}", std::stod(front.at(0)) - (half_depth * std::sin(angle)),
                     std::stod(front.at(1)) - (half_depth * std::cos(angle)));
}

/// Adds the `[[command]]` tables that its units need to `commands`.
std::string table_army(const std::string& pieces, Side side, std::string& commands) {
  const std::string side_name = side == south ? "Romans" : "Britons";
  std::string lines;
  int number = 0;
  for (const std::string& piece : split(pieces, ',')) {
    const std::vector<std::string> words = split(piece);
    const auto says = [&](const char* word) { return std::ranges::count(words, word) > 0; };
    const std::string prefix = says("left") ? "left" : says("right") ? "right" : "centre";
    if (words.at(0) == "leader") {
      lines += fmt::format("{{ leader = 'the general', at = '{}', prefix = '{}' }},\n", words.at(1),
                           prefix);
      continue;
    }
    const std::string command = side_name + " " + value_of(words, "in=", std::to_string(++number));
    if (!commands.contains("'" + command + "'")) {
      commands += fmt::format("[[command]]\nname = '{}'\nside = '{}'\nprefix = '{}'\ncolumn = {}\n",
                              command, side_name, prefix, says("column"));
    }
    std::string values;
    for (const std::string& word : words) {
      if (word == "pilum" || word == "veteran") values += ", " + word + " = true";
      if (word.contains('=') && !word.starts_with("in=")) values += ", " + word;
    }
    lines += fmt::format("{{ troop = '{}', at = '{}', command = '{}'{} }},\n", words[0],
                         centre_of(words, side), command, values);
  }
  return "[\n" + lines + "]";
}

std::string armies(const Position& position) {
  const auto with_spare = [&](const std::string& pieces, const std::string& at) {
    return position.bare ? pieces : pieces + ",medium-foot " + at;
  };
  std::string commands;
  std::string romans;
  std::string britons;
  if (position.table) {
    romans = table_army(with_spare(position.south, "4x2 left"), south, commands);
    britons = table_army(with_spare(position.north, "140x70 left"), north, commands);
  } else {
    const bool caesar_absent = position.landing && !position.south.contains("Caesar");
    romans = army(with_spare(position.south, "M9") + (caesar_absent ? ",Caesar departed" : ""));
    britons = army(with_spare(position.north, "M1"));
  }
  return fmt::format("{}[army]\nRomans = {}\nBritons = {}\n", commands, romans, britons);
}

std::string map_rows(const std::string& ground) {
  std::vector<std::string> rows;
  for (std::size_t row = 0; row < 9; ++row) rows.emplace_back(13 - (row % 2), '.');
  for (const std::string& patch : split(ground, ',')) {
    const std::vector<std::string> words = split(patch);
    const auto terrain = std::ranges::find_if(terrain_words, [&](const TerrainWords& known) {
      return std::ranges::count(split(std::string(known.name)), words[0]) > 0;
    });
    for (const std::string& hex : std::span(words).subspan(1)) {
      rows.at(static_cast<std::size_t>(hex[1] - '1')).at(static_cast<std::size_t>(hex[0] - 'A')) =
          terrain_words.at(static_cast<std::size_t>(terrain - terrain_words.begin())).letter;
    }
  }
  std::string text;
  for (const std::string& row : rows) text += row + "\n";
  return text;
}

/// The landing's own `[rules]`, less the switches in `off`.
std::string landing_rules(const std::string& off) {
  std::string_view text =
      std::ranges::find(shipped_files(), "scenarios/britannia.toml", &File::name)->bytes;
  text.remove_prefix(text.find("[rules]"));
  std::string kept;
  for (const std::string& line : split(std::string(text.substr(0, text.find("\n["))), '\n')) {
    if (std::ranges::count(split(off), split(line).at(0)) == 0) kept += line + "\n";
  }
  return kept;
}

std::string setting(const Position& position) {
  if (position.landing) return "extends = 'britannia'\n" + landing_rules(position.off);
  const std::string board = position.table
                                ? "board = 'table'\n[map]"
                                : "[map]\nrows = '''\n" + map_rows(position.ground) + "'''";
  return fmt::format(
      "system = 'cards'\n"
      "side = [{{ name = 'Romans', command = {}, banners = 6 }},\n"
      "        {{ name = 'Britons', command = 5, banners = 6 }}]\n"
      "{}\n{}\n[rules]\n",
      position.command, board, position.edges);
}

std::string hand(const std::string& cards) {
  std::string list;
  for (const std::string& card : split(cards)) list += "'" + card + "', ";
  return "[" + list + "]";
}

}  // namespace

std::string scenario_text(const Position& position) {
  const bool romans_act = position.active == south;
  return fmt::format(
      "format = 1\nfirst = 'Romans'\n{}{}\n{}"
      "[position]\nturn = {}\nhands.Romans = {}\nhands.Britons = {}\n{}\n",
      setting(position), position.rules, armies(position),
      (2 * position.round) - (romans_act ? 1 : 0), hand(romans_act ? position.card : position.held),
      hand(romans_act ? position.held : position.card), position.more);
}

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) {
    if (!part.empty()) parts.push_back(part);
  }
  return parts;
}

}  // namespace acies::trial
