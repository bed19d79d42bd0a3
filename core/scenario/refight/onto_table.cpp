// From hexes to the open table, under the same system.
#include <algorithm>

#include <fmt/format.h>

#include "core/rules/cards/troop.hpp"
#include "core/scenario/catalogue.hpp"
#include "core/scenario/refight/conversions.hpp"
#include "core/scenario/table_file.hpp"

namespace acies::refights {
namespace {

constexpr int odds_square = 400;  // OT-5
constexpr int cards_hex = 800;    // TR-9

/// Everything but the map and the armies, which the same system reads alike on either board.
std::string write_opening(const Outline& outline) {
  const Entry root = outline.root();
  return outline.write_opening(
      outline.info.system, "table", copied(root, "", "\n", {"first", "turns"}), [&](Side side) {
        return copied(root["side"].items()[index(side)], "", "\n", {"command", "banners", "panic"});
      });
}

/// What is usual for the kind on hexes is left out, as the table has its own figures (TR-10).
std::string cards_troop(const Entry& troop) {
  const cards::Troop usual = cards::standard_troop(likeness(troop));
  const auto if_usual = [&](std::string_view key, int value) {
    return troop[key].number(0, 99, value) == value ? key : "";
  };
  return copied(troop, "", "\n", {},
                {if_usual("move", usual.move), if_usual("retreat", usual.retreat),
                 troop["rule"].text() == usual.rule ? "rule" : ""});
}

std::string write_troops(const Outline& outline, Keys switches) {
  const Entry root = outline.root();
  std::string text = "\n[rules]\n" + copied(root["rules"], "", "\n", switches);
  for (const Entry& troop : root["troop"].items()) {
    text += "\n[[troop]]\n" +
            (outline.info.system == "cards" ? cards_troop(troop) : copied(troop, "", "\n", {}));
  }
  return text;
}

std::string write_position(const Outline& outline) {
  const Entry position = outline.root()["position"];
  return position ? "\n[position]\n" + copied(position, "", "\n", {}) : "";
}

std::string placed(const Figure& figure, const TableMap& table, Place point) {
  return fmt::format("{}at = \"{}\"", copied(figure.entry, "", ", ", {}, {"at", "facing"}),
                     figure.at == nowhere ? figure.absence : table.name(point));
}

std::string write_odds_table(const Outline& outline, bool squared_up) {
  const HexGrid& grid = outline.map.grid;
  const auto centre = [&](Place hex) {
    return place((grid.column(hex) * odds_square) + (odds_square / 2),
                 (grid.row(hex) * odds_square) + (odds_square / 2));
  };
  TableMap table{.width = grid.columns() * odds_square,
                 .depth = grid.rows() * odds_square,
                 .base_width = odds_square,
                 .measure = {"mm", 10}};
  for (const Place hex : outline.hexes()) table.squares.push_back(outline.terrain(hex));
  for (const MapLabel& label : outline.map.labels) {
    table.labels.push_back({label.text, centre(label.at)});
  }
  const auto keys = [&](const Figure& figure) {
    Heading facing = read_facing(figure.entry["facing"], Facings::hex_sides, Heading::none);
    if (facing == Heading::none) return placed(figure, table, centre(figure.at));
    if (squared_up) facing = cosine(facing) > 0 ? Heading::north : Heading::south;
    return fmt::format("{}, facing = {}", placed(figure, table, centre(figure.at)),
                       facing_number(facing, Facings::degrees));
  };
  return write_opening(outline) + write_table(table) + write_troops(outline, {}) +
         outline.write_armies(keys) + write_position(outline);
}

}  // namespace

Converted odds_onto_table(Outline& outline) {
  outline.lose(true, "Each hex becomes a square, so the columns no longer stagger.");
  std::string text = write_odds_table(outline, false);
  if (read_scenario(text)) return text;
  outline.lose(true, "Bases set at an angle would not fit, so every unit faces north or south.");
  return write_odds_table(outline, true);
}

Converted cards_onto_table(Outline& outline) {
  if (std::ranges::any_of(outline.figures, [&](const Figure& figure) {
        return figure.at == nowhere ? !figure.gone() : outline.terrain(figure.at) == Terrain::sea;
      })) {
    return std::unexpected(
        "This battle is a landing, and under the card rules a table has no sea to land from.");
  }
  const Keys switches{"short_line",   "marian_deck",  "helmet_limit", "great_leader",
                      "rally_limits", "rally_swords", "redraw"};
  const std::vector<Place> hexes = outline.hexes();
  outline.lose(
      std::ranges::any_of(hexes, [&](Place hex) { return outline.terrain(hex) != Terrain::clear; }),
      "The table is bare: woods, hills, water and all other terrain are gone.");
  outline.lose(true,
               "The left, centre and right become three commands, which keep those names "
               "wherever they go.");
  outline.lose_switches(switches);

  const auto centre = [](Place hex) {
    return place((half_columns(hex) + 1) * cards_hex / 2, ((2 * hex.y) + 1) * cards_hex / 2);
  };
  const TableMap table{
      .width = centre(std::ranges::max(hexes, {}, half_columns)).x + (cards_hex / 2),
      .depth = outline.map.grid.rows() * cards_hex,
      .base_width = 600,
      .measure = {"in", 100, true}};
  const auto prefix = [&](const Figure& figure) -> std::string_view {
    const int across = half_columns(figure.at);
    const std::vector<int>& dividers = outline.map.dividers;
    if (figure.at == nowhere || (across >= dividers[0] && across <= dividers[1])) return "centre";
    const bool south = outline.info.sides[index(figure.side)].edge == SideInfo::Edge::south;
    return (across < dividers[0]) == south ? "left" : "right";
  };
  const auto keys = [&](const Figure& figure) {
    return fmt::format("{}, prefix = \"{}\"", placed(figure, table, centre(figure.at)),
                       prefix(figure));
  };
  return write_opening(outline) + write_table(table) + write_troops(outline, switches) +
         outline.write_armies(keys) + write_position(outline);
}

}  // namespace acies::refights
