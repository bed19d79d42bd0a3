#include "core/scenario/table_file.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/game/text.hpp"
#include "core/scenario/heading.hpp"
#include "core/scenario/map_file.hpp"

namespace acies {
namespace {

constexpr std::array<std::string_view, 4> edges{"north", "east", "south", "west"};

struct CompassPoint {
  std::string_view word;
  std::string_view initials;
  int on_hexes;  ///< Negative where no hex side lies that way.
  int on_table;
};

constexpr std::array<CompassPoint, 8> compass{{{"north", "n", 0, 0},
                                               {"northeast", "ne", 4, 3},
                                               {"east", "e", -1, 6},
                                               {"southeast", "se", 8, 9},
                                               {"south", "s", 12, 12},
                                               {"southwest", "sw", 16, 15},
                                               {"west", "w", -1, 18},
                                               {"northwest", "nw", 20, 21}}};

bool read_squares(const Entry& entry, TableMap& map) {
  HexMap drawn;
  if (!read_rows(entry, HexGrid::Top::flat, {"square", "squares"}, drawn)) {
    return false;
  }
  map.width = drawn.grid.columns() * map.base_width;
  map.depth = drawn.grid.rows() * map.base_width;
  for (int row = 0; row < drawn.grid.rows(); ++row) {
    for (int column = 0; column < drawn.grid.columns(); ++column) {
      map.squares.push_back(drawn[drawn.grid.at(column, row)].terrain);
    }
  }
  return true;
}

int read_side_length(const Entry& entry, const TableMap& map, int fallback) {
  const int units = map.measure.units;
  return entry.number(3 * map.base_width / units, TableMap::max_size / units, fallback / units) *
         units;
}

void read_beyond(const Entry& table, TableMap& map) {
  std::array<std::string_view, terrain_words.size()> names;
  std::ranges::transform(terrain_words, names.begin(), &TerrainWords::name);
  table.allow(edges);
  for (std::size_t edge = 0; edge < edges.size(); ++edge) {
    map.beyond[edge] =
        static_cast<Terrain>(table[edges[edge]].choice(names, "terrain").value_or(0));
  }
}

void replace_all(std::string& text, std::string_view old, std::string_view replacement) {
  for (std::size_t at = text.find(old); at != std::string::npos;
       at = text.find(old, at + replacement.size())) {
    text.replace(at, old.size(), replacement);
  }
}

/// A point as people type it, in the form that `TableMap::find` takes.
std::string plain_point(std::string text, const Measure& measure) {
  replace_all(text, "\u00d7", "x");
  replace_all(text, measure.word, "");
  std::erase_if(text, [](char letter) { return std::string_view(" ()\"").contains(letter); });
  // A comma parts the two numbers, unless a cross already does: then it is a decimal comma.
  replace_all(text, ",", text.find_first_of("xX") == std::string::npos ? "x" : ".");
  return text;
}

}  // namespace

bool read_table(const Entry& table, Ground ground, TableMap& map) {
  if (ground == Ground::squares) {
    table.allow({"rows", "beyond", "labels"});
    if (!table.required() || !read_squares(table["rows"], map)) {
      return false;
    }
  } else {
    table.allow({"width", "depth", "beyond", "labels"});
    map.width = read_side_length(table["width"], map, map.width);
    map.depth = read_side_length(table["depth"], map, map.depth);
  }
  read_beyond(table["beyond"], map);
  for (const Entry& label : table["labels"].items()) {
    label.allow({"text", "at"});
    if (const auto point = read_point(label["at"].required(), map)) {
      map.labels.push_back({read_name(label["text"].required()), *point});
    }
  }
  return true;
}

std::optional<Place> read_point(const Entry& entry, const TableMap& map) {
  if (!entry.is_text()) {
    if (entry) {
      entry.fault(fmt::format("'{}' must be a point in quotes, such as \"{}\"", entry.key(),
                              map.name(place(map.width / 2, map.depth / 2))));
    }
    return std::nullopt;
  }
  const std::optional<Place> point = map.find(plain_point(entry.text(), map.measure));
  if (!point) {
    entry.fault(fmt::format(
        "there is no point '{}' on this table, which runs from 0x0 to {}x{}, in steps of {}",
        entry.text(), map.measure.number(map.width), map.measure.number(map.depth),
        map.measure.text(1)));
  }
  return point;
}

std::string write_table(const TableMap& map) {
  std::string text = "\n[map]\n";
  if (map.squares.empty()) {
    text += fmt::format("width = {}\ndepth = {}\n", map.measure.number(map.width),
                        map.measure.number(map.depth));
  } else {
    text += "rows = \"\"\"\n";
    for (int row = 0; row < map.rows(); ++row) {
      for (int column = 0; column < map.columns(); ++column) {
        text += terrain_words[static_cast<std::size_t>(map.square(column, row))].letter;
        text += column + 1 < map.columns() ? ' ' : '\n';
      }
    }
    text += "\"\"\"\n";
  }
  for (std::size_t edge = 0; edge < edges.size(); ++edge) {
    if (map.beyond[edge] != Terrain::clear) {
      text += fmt::format("beyond.{} = \"{}\"\n", edges[edge],
                          terrain_words[static_cast<std::size_t>(map.beyond[edge])].name);
    }
  }
  std::string labels;
  for (const MapLabel& label : map.labels) {
    labels +=
        fmt::format(", {{ text = {}, at = \"{}\" }}", toml_string(label.text), map.name(label.at));
  }
  return labels.empty() ? text : text + fmt::format("labels = [{}]\n", labels.substr(2));
}

Heading read_facing(const Entry& entry, Facings facings, Heading fallback) {
  if (!entry) {
    return fallback;
  }
  const bool hexes = facings == Facings::hex_sides;
  std::string word = entry.is_text() ? fold(entry.text()) : "";
  std::erase(word, '-');
  if (word.empty() || (word.front() >= '0' && word.front() <= '9')) {
    const int usual = facing_number(fallback, facings);
    const int number = hexes ? entry.number(1, 6, usual) : entry.number(-360, 360, usual);
    if (hexes || number % 15 == 0) {
      return turned(Heading::north, hexes ? 4 * (number - 1) : number / 15);
    }
    entry.fault(fmt::format("'{}' must be a multiple of 15 degrees", entry.key()));
    return fallback;
  }
  for (const CompassPoint& point : compass) {
    const int steps = hexes ? point.on_hexes : point.on_table;
    if ((word == point.word || word == point.initials) && steps >= 0) {
      return turned(Heading::north, steps);
    }
  }
  entry.fault(fmt::format("unknown facing '{}'; give {}", entry.text(),
                          hexes ? "1 to 6, or north, north-east, south-east, south, south-west or "
                                  "north-west"
                                : "degrees clockwise from north, or a point of the compass"));
  return fallback;
}

}  // namespace acies
