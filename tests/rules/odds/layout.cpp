#include "tests/rules/odds/layout.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include <fmt/format.h>

#include "core/board/terrain.hpp"

namespace acies::odds_trial {
namespace {

constexpr std::size_t columns = 16;
constexpr std::size_t rows = 13;

struct Spot {
  std::string at;
  std::string facing;
};

Spot table_spot(int x, int y, int heading) {
  return {fmt::format("{}.{}x{}.{}", x / 10, x % 10, y / 10, y % 10), std::to_string(15 * heading)};
}

Spot spot(Board board, Side side, const std::string& troop, const std::string& word) {
  if (word == "lost" || word == "departed" || word == "reserve") return {word, ""};
  const auto facing_in = [&](const std::vector<std::string>& parts, int north_facing, int turned) {
    if (parts.size() > 1) return std::stoi(parts[1]);
    return side == south ? north_facing : turned;
  };
  if (board == Board::table && word.contains('@')) {
    const auto parts = split(word.substr(word.find('@') + 1), '/');
    const auto centre = split(parts[0], 'x');
    return table_spot(std::stoi(centre[0]), std::stoi(centre[1]), facing_in(parts, 0, 12));
  }
  const auto parts = split(word.substr(0, word.find('@')), '/');
  const int facing = facing_in(parts, 1, 4);
  if (board == Board::hexes) return {parts[0], std::to_string(facing)};
  const int slack = troop == "leader" || facing % 3 != 1 ? 0 : 200 - half_depth(troop);
  return table_spot((400 * (word[0] - 'A')) + 200,
                    (400 * std::stoi(parts[0].substr(1))) - 200 + (facing == 1 ? -slack : slack),
                    4 * (facing - 1));
}

/// The `[army]` list of one side. Troops of a special strength are added to `troops`.
std::string army(Board board, Side side, const std::string& pieces, std::string& troops) {
  std::string units;
  std::string leaders;
  const auto add_leader = [&](const std::string& at) {
    leaders += fmt::format("{{ leader = 'General {}{}', at = '{}' }},\n", index(side),
                           std::ranges::count(leaders, '\n'), at);
  };
  for (const std::string& piece : split(pieces, ',')) {
    const std::vector<std::string> words = split(piece);
    std::string troop = words[0];
    std::string values;
    std::string where;
    for (const std::string& word : std::span(words).subspan(1)) {
      if (word.starts_with("strength=")) {
        troop = fmt::format("special {}", std::ranges::count(troops, '\n'));
        troops += fmt::format("[[troop]]\nname = '{}'\nlike = '{}'\n{}\ndisordered = 1\n", troop,
                              words[0], word);
      } else if (word.starts_with("missile=")) {
        values += fmt::format(", missile = '{}'", word.substr(word.find('=') + 1));
      } else if (word.contains('=')) {
        values += ", " + word;
      } else if (word == "disordered") {
        values += ", disordered = true";
      } else if (word != "led") {
        where = word;
      }
    }
    const auto [at, facing] = spot(board, side, words[0], where);
    if (troop == "leader" || std::ranges::count(words, "led") > 0) add_leader(at);
    if (troop == "leader") continue;
    if (!facing.empty()) values += ", facing = " + facing;
    units += fmt::format("{{ troop = '{}', at = '{}'{} }},\n", troop, at, values);
  }
  if (leaders.empty()) add_leader("reserve");
  return "[\n" + units + leaders + "]";
}

std::string map_rows(const std::string& ground) {
  std::vector<std::string> lines(rows, std::string(columns, '.'));
  for (const std::string& patch : split(ground, ',')) {
    const std::vector<std::string> words = split(patch);
    const char letter = std::ranges::find_if(terrain_words, [&](const TerrainWords& known) {
                          return known.name.contains(words[0]);
                        })->letter;
    for (const std::string& hex : std::span(words).subspan(1)) {
      if (hex[0] <= '9') {
        lines.at(std::stoul(hex) - 1).assign(columns, letter);
      } else {
        lines.at(std::stoul(hex.substr(1)) - 1).at(static_cast<std::size_t>(hex[0] - 'A')) = letter;
      }
    }
  }
  std::string text;
  for (const std::string& line : lines) text += line + "\n";
  return text;
}

}  // namespace

int half_depth(const std::string& troop) {
  if (troop.ends_with("chariots") || troop == "elephants" || troop == "camp-guards") return 200;
  return troop.contains("horse") || troop == "camels" || troop == "cataphracts" ? 150 : 100;
}

std::string scenario_text(Board board, const Layout& layout) {
  std::string troops;
  const std::string romans =
      army(board, south, layout.south + (layout.bare ? "" : ",auxiliaries P13"), troops);
  const std::string persians =
      army(board, north, layout.north + (layout.bare ? "" : ",auxiliaries P1"), troops);
  const std::string panic = layout.panic == 0 ? "" : fmt::format(", panic = {}", layout.panic);
  return fmt::format(
      "format = 1\nsystem = 'odds'\nboard = '{}'\nfirst = '{}'\n{}\n"
      "side = [{{ name = 'Romans', edge = 'south'{} }}, {{ name = 'Persians', edge = 'north'{} "
      "}}]\n"
      "[map]\nrows = '''\n{}'''\n{}[rules]\n{}\n[army]\nRomans = {}\nPersians = {}\n",
      board == Board::hexes ? "hex" : "table", layout.first == south ? "Romans" : "Persians",
      layout.turns == 0 ? "" : fmt::format("turns = {}", layout.turns), panic, panic,
      map_rows(layout.ground), troops, layout.rules, romans, persians);
}

}  // namespace acies::odds_trial
