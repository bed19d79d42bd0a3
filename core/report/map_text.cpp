#include "core/report/map_text.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace acies {
namespace {

constexpr int hex_width = 6;

/// "HF" for heavy foot, "AR" for archers.
std::string initials(std::string_view troop) {
  const std::size_t space = troop.find(' ');
  std::string letters = fmt::format(
      "{}{}", troop.substr(0, 1), troop.substr(space == std::string_view::npos ? 1 : space + 1, 1));
  for (char& letter : letters) letter = static_cast<char>(letter - 'a' + 'A');
  return letters;
}

/// An attached leader is a mark on his unit's counter.
bool has_counter(const PieceView& piece) {
  return piece.status == PieceView::Status::present &&
         (!piece.leader || piece.partner == PieceId::none);
}

std::string counter_at(const View& view, Place hex) {
  const auto piece = std::ranges::find_if(view.pieces, [&](const PieceView& candidate) {
    return has_counter(candidate) && candidate.place == hex;
  });
  return piece == view.pieces.end() ? "" : counter_text(*piece);
}

std::string bracketed(const PieceView& piece, const std::string& inside) {
  return piece.side == Side::first ? "[" + inside + "]" : "(" + inside + ")";
}

char letter_of(Terrain terrain) { return terrain_words[static_cast<std::size_t>(terrain)].letter; }

void put(std::vector<std::string>& lines, int line, int indent, const std::string& text) {
  std::string& letters = lines[static_cast<std::size_t>(line)];
  const auto start = static_cast<std::size_t>(indent);
  letters.resize(std::max(letters.size(), start + text.size()), ' ');
  letters.replace(start, text.size(), text);
}

std::string joined(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines)
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  return text;
}

std::string key_text(const std::set<Terrain>& seen, std::string last) {
  std::vector<std::string> key;
  for (const Terrain terrain : seen) {
    const TerrainWords& words = terrain_words[static_cast<std::size_t>(terrain)];
    if (terrain != Terrain::clear) key.push_back(fmt::format("{} {}", words.letter, words.name));
  }
  key.push_back(std::move(last));
  return fmt::format("Key: {}\n", fmt::join(key, ", "));
}

}  // namespace

std::string counter_text(const PieceView& piece) {
  const std::string inside = piece.leader
                                 ? "*"
                                 : fmt::format("{}{}{}", initials(piece.troop), piece.strength,
                                               piece.partner == PieceId::none ? "" : "*");
  return bracketed(piece, inside);
}

std::string map_text(const HexMap& map, const View& view) {
  const HexGrid& grid = map.grid;
  const bool flat = grid.top() == HexGrid::Top::flat;
  std::vector<std::string> lines(static_cast<std::size_t>((2 * grid.rows()) + (flat ? 1 : 0)));
  std::set<Terrain> seen;
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns_in(row); ++column) {
      const Place hex = grid.at(column, row);
      const Terrain terrain = map[hex].terrain;
      seen.insert(terrain);
      const std::string name = terrain == Terrain::clear
                                   ? grid.name(hex)
                                   : fmt::format("{}:{}", grid.name(hex), letter_of(terrain));
      const int line = (2 * row) + (flat ? column % 2 : 0);
      const int indent = (column * hex_width) + (flat ? 0 : row % 2 * hex_width / 2);
      put(lines, line, indent, fmt::format("{:^{}}", name, hex_width));
      put(lines, line + 1, indent, fmt::format("{:^{}}", counter_at(view, hex), hex_width));
    }
  }
  return joined(lines) + key_text(seen, "* leader");
}

std::string table_text(const TableMap& table, const View& view) {
  constexpr int letters_to_a_base = 4;
  const int across = table.base_width / letters_to_a_base;
  const int down = table.base_width / 2;
  const int columns = (table.width + across - 1) / across;
  const int rows = (table.depth + down - 1) / down;
  std::vector<std::string> lines(static_cast<std::size_t>(rows));
  std::set<Terrain> seen;
  for (int row = 0; row < rows; ++row) {
    for (int column = 1; column < columns; column += letters_to_a_base) {
      const Terrain terrain = table.terrain(place(column * across, row * down));
      seen.insert(terrain);
      put(lines, row, column, std::string(1, letter_of(terrain)));
    }
  }
  for (const PieceView& piece : view.pieces) {
    if (!has_counter(piece)) continue;
    const std::string number = std::to_string(index(piece.id) + 1);
    put(lines, std::clamp(piece.place.y / down, 0, rows - 1),
        std::max((piece.place.x / across) - 2, 0), bracketed(piece, number));
  }
  return joined(lines) +
         key_text(seen, fmt::format("a dot every {}", table.measure.text(table.base_width)));
}

}  // namespace acies
