#include "tests/rules/cards/position.hpp"

#include <algorithm>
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
  return fmt::format(
      "system = 'cards'\n"
      "side = [{{ name = 'Romans', command = {}, banners = 6 }},\n"
      "        {{ name = 'Britons', command = 5, banners = 6 }}]\n"
      "[map]\nrows = '''\n{}'''\n{}\n[rules]\n",
      position.command, map_rows(position.ground), position.edges);
}

std::string hand(const std::string& cards) {
  std::string list;
  for (const std::string& card : split(cards)) list += "'" + card + "', ";
  return "[" + list + "]";
}

}  // namespace

std::string scenario_text(const Position& position) {
  std::string romans = position.south + (position.bare ? "" : ",medium-foot M9");
  const std::string britons = position.north + (position.bare ? "" : ",medium-foot M1");
  if (position.landing && !romans.contains("Caesar")) romans += ",Caesar departed";
  const bool romans_act = position.active == south;
  return fmt::format(
      "format = 1\nfirst = 'Romans'\n{}{}\n[army]\nRomans = {}\nBritons = {}\n"
      "[position]\nturn = {}\nhands.Romans = {}\nhands.Britons = {}\n{}\n",
      setting(position), position.rules, army(romans), army(britons),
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
