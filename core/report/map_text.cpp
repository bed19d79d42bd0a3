#include "core/report/map_text.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace acies {
namespace {

constexpr std::size_t hex_width = 6;

/// "HF" for heavy foot, "AR" for archers.
std::string initials(std::string_view troop) {
  const std::size_t space = troop.find(' ');
  std::string letters = fmt::format(
      "{}{}", troop.substr(0, 1), troop.substr(space == std::string_view::npos ? 1 : space + 1, 1));
  for (char& letter : letters) letter = static_cast<char>(letter - 'a' + 'A');
  return letters;
}

std::string counter_at(const View& view, Place hex) {
  const auto piece = std::ranges::find_if(view.pieces, [&](const PieceView& candidate) {
    const bool attached = candidate.leader && candidate.partner != PieceId::none;
    return candidate.status == PieceView::Status::present && candidate.place == hex && !attached;
  });
  return piece == view.pieces.end() ? "" : counter_text(*piece);
}

std::string as_line(std::string text) {
  text.erase(text.find_last_not_of(' ') + 1);
  return text + '\n';
}

}  // namespace

std::string counter_text(const PieceView& piece) {
  const std::string inside = piece.leader
                                 ? "*"
                                 : fmt::format("{}{}{}", initials(piece.troop), piece.strength,
                                               piece.partner == PieceId::none ? "" : "*");
  return piece.side == Side::first ? "[" + inside + "]" : "(" + inside + ")";
}

std::string map_text(const HexMap& map, const View& view) {
  std::string text;
  std::set<Terrain> seen;
  for (int row = 0; row < map.grid.rows(); ++row) {
    std::string ground(row % 2 == 1 ? hex_width / 2 : 0, ' ');
    std::string pieces = ground;
    for (int column = 0; column < map.grid.columns_in(row); ++column) {
      const Place hex = map.grid.at(column, row);
      const Terrain terrain = map[hex].terrain;
      const char letter = terrain_words[static_cast<std::size_t>(terrain)].letter;
      std::string name = map.grid.name(hex);
      if (terrain != Terrain::clear) {
        seen.insert(terrain);
        name = fmt::format("{}:{}", name, letter);
      }
      ground += fmt::format("{:^{}}", name, hex_width);
      pieces += fmt::format("{:^{}}", counter_at(view, hex), hex_width);
    }
    text += as_line(ground) + as_line(pieces);
  }
  std::vector<std::string> key;
  for (const Terrain terrain : seen) {
    const TerrainWords& words = terrain_words[static_cast<std::size_t>(terrain)];
    key.push_back(fmt::format("{} {}", words.letter, words.name));
  }
  key.emplace_back("* leader");
  return text + fmt::format("Key: {}\n", fmt::join(key, ", "));
}

}  // namespace acies
