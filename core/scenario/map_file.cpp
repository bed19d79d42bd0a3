#include "core/scenario/map_file.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "core/scenario/heading.hpp"

namespace acies {
namespace {

constexpr int least_size = 3;

struct Row {
  std::string letters;
  int lines_down = 0;
};

char lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::vector<Row> rows_of(const Entry& entry) {
  const std::vector<std::string> lines = entry.lines();
  // TOML drops a line break that follows the opening quotes.
  int lines_down = entry.height() - static_cast<int>(lines.size());
  std::vector<Row> rows;
  for (std::string line : lines) {
    std::erase_if(line, [](char letter) { return letter == ' ' || letter == '\t'; });
    if (!line.empty()) {
      rows.push_back({std::move(line), std::max(lines_down, 0)});
    }
    ++lines_down;
  }
  return rows;
}

std::string legend() {
  std::string text;
  for (const TerrainWords& words : terrain_words) {
    text += fmt::format("{}{} {}", text.empty() ? "" : ", ", words.letter, words.name);
  }
  return text;
}

bool read_row(const Entry& entry, const Row& row, int number, const CellWords& cell, HexMap& map) {
  for (std::size_t column = 0; column < row.letters.size(); ++column) {
    const char letter = row.letters[column];
    const std::span terrains(terrain_words);
    const auto known = std::ranges::find_if(
        terrains, [&](const TerrainWords& words) { return lower(words.letter) == lower(letter); });
    if (known == terrains.end()) {
      const std::string shown = letter > ' ' && letter <= '~' ? fmt::format(" '{}'", letter) : "";
      entry.fault(fmt::format("unknown terrain{} at {} {} of row {}; the letters are: {}", shown,
                              cell.one, column + 1, number + 1, legend()),
                  row.lines_down);
      return false;
    }
    if (std::cmp_less(column, map.grid.columns_in(number))) {
      map[map.grid.at(static_cast<int>(column), number)].terrain =
          static_cast<Terrain>(known - terrains.begin());
    }
  }
  if (std::cmp_not_equal(row.letters.size(), map.grid.columns_in(number))) {
    entry.fault(fmt::format("row {} has {} {} but needs {}", number + 1, row.letters.size(),
                            cell.many, map.grid.columns_in(number)),
                row.lines_down);
    return false;
  }
  return true;
}

std::optional<Place> find_hex(const Entry& entry, std::string name, const HexGrid& grid) {
  std::erase(name, ' ');
  const std::optional<Place> hex = grid.find(name);
  if (!hex) {
    entry.fault(
        fmt::format("there is no hex '{}' on this map, which runs from A1 to {}", name,
                    grid.name(grid.at(grid.columns_in(grid.rows() - 1) - 1, grid.rows() - 1))));
  }
  return hex;
}

struct HexSide {
  Place hex;
  Direction towards;
};

std::optional<HexSide> read_hex_side(const Entry& entry, const HexGrid& grid) {
  const std::string text = entry.text();
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos) {
    entry.fault("a hex side is written as two hexes, such as \"A5/A6\"");
    return std::nullopt;
  }
  const auto from = find_hex(entry, text.substr(0, slash), grid);
  const auto to = find_hex(entry, text.substr(slash + 1), grid);
  if (!from || !to) {
    return std::nullopt;
  }
  if (const auto towards = direction_to(*from, *to)) {
    return HexSide{*from, *towards};
  }
  entry.fault(fmt::format("the hexes of '{}' do not touch", text));
  return std::nullopt;
}

void read_hex_sides(const Entry& table, HexMap& map) {
  for (const Entry& entry : table["cliff_sides"].items()) {
    if (const auto side = read_hex_side(entry, map.grid)) {
      map[side->hex].cliffs |= side_bit(side->towards);
      map[neighbour(side->hex, side->towards)].cliffs |= side_bit(opposite(side->towards));
    }
  }
  for (const Entry& entry : table["rampart_sides"].items()) {
    const auto side = read_hex_side(entry, map.grid);
    if (side && map[side->hex].terrain != Terrain::rampart) {
      entry.fault(
          fmt::format("{} is not a rampart hex; name the rampart first", map.grid.name(side->hex)));
    } else if (side) {
      map[side->hex].ramparts |= side_bit(side->towards);
    }
  }
}

std::string list_line(std::string_view key, const std::string& items) {
  return items.empty() ? "" : fmt::format("{} = [{}]\n", key, items.substr(2));
}

}  // namespace

bool read_rows(const Entry& entry, HexGrid::Top top, const CellWords& cell, HexMap& map) {
  const std::vector<Row> rows = rows_of(entry.required());
  if (!entry.is_text()) {
    return false;
  }
  const int height = static_cast<int>(rows.size());
  const int width = rows.empty() ? 0 : static_cast<int>(rows[0].letters.size());
  if (height < least_size || height > HexGrid::max_rows || width < least_size ||
      width > HexGrid::max_columns) {
    entry.fault(fmt::format("the map is {} {} by {} rows; it must be from {} by {} to {} by {}",
                            width, cell.many, height, least_size, least_size, HexGrid::max_columns,
                            HexGrid::max_rows));
    return false;
  }
  map.grid = top == HexGrid::Top::flat
                 ? HexGrid(width, height, top)
                 : HexGrid(width, height, rows[1].letters.size() != rows[0].letters.size());
  bool sound = true;
  for (int row = 0; row < height; ++row) {
    sound = read_row(entry, rows[static_cast<std::size_t>(row)], row, cell, map) && sound;
  }
  return sound;
}

bool read_map(const Entry& table, HexMap& map, HexGrid::Top top) {
  if (!table.required()) {
    return false;
  }
  if (top == HexGrid::Top::flat) {
    table.allow({"rows", "labels"});
  } else {
    table.allow({"rows", "cliff_sides", "rampart_sides", "labels"});
  }
  if (!read_rows(table["rows"], top, {"hex", "hexes"}, map)) {
    return false;
  }
  read_hex_sides(table, map);
  for (const Entry& label : table["labels"].items()) {
    label.allow({"text", "at"});
    if (const auto hex = read_hex(label["at"].required(), map.grid)) {
      map.labels.push_back({read_name(label["text"].required()), *hex});
    }
  }
  return true;
}

std::optional<Place> read_hex(const Entry& entry, const HexGrid& grid) {
  std::string name = entry.text();
  return entry.is_text() ? find_hex(entry, std::move(name), grid) : std::nullopt;
}

std::string write_map(const HexMap& map) {
  std::string rows;
  std::string cliffs;
  std::string ramparts;
  const bool pointy = map.grid.top() == HexGrid::Top::pointy;
  for (int row = 0; row < map.grid.rows(); ++row) {
    for (int column = 0; column < map.grid.columns_in(row); ++column) {
      const Place hex = map.grid.at(column, row);
      rows += column > 0 || (pointy && row % 2 == 1) ? " " : "";
      rows += terrain_words[static_cast<std::size_t>(map[hex].terrain)].letter;
      for (const Direction direction : directions) {
        const auto add_if = [&](Sides sides, std::string& list) {
          if ((sides & side_bit(direction)) != 0) {
            list += fmt::format(", \"{}/{}\"", map.grid.name(hex),
                                map.grid.name(neighbour(hex, direction)));
          }
        };
        add_if(map[hex].ramparts, ramparts);
        // A cliff side belongs to two hexes, and is written from the earlier one.
        const bool earlier = direction >= Direction::east && direction <= Direction::south_west;
        add_if(earlier ? map[hex].cliffs : Sides{0}, cliffs);
      }
    }
    rows += '\n';
  }
  std::string labels;
  for (const MapLabel& label : map.labels) {
    labels += fmt::format(", {{ text = {}, at = \"{}\" }}", toml_string(label.text),
                          map.grid.name(label.at));
  }
  return fmt::format("\n[map]\nrows = \"\"\"\n{}\"\"\"\n", rows) +
         list_line("cliff_sides", cliffs) + list_line("rampart_sides", ramparts) +
         list_line("labels", labels);
}

}  // namespace acies
