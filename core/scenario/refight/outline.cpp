#include "core/scenario/refight/outline.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/game/text.hpp"
#include "core/scenario/catalogue.hpp"
#include "core/scenario/heading.hpp"
#include "core/scenario/map_file.hpp"

namespace acies::refights {
namespace {

bool among(Keys keys, const Entry& entry) {
  return std::ranges::any_of(keys,
                             [&](std::string_view key) { return fold(key) == fold(entry.key()); });
}

/// What a switch is about, for somebody who has never seen a scenario's file.
std::string subject_of(const Entry& rule) {
  const auto is = [&](Keys keys) { return among(keys, rule); };
  if (is({"marian_deck", "short_line", "redraw"})) return "the cards";
  if (is({"helmet_limit", "great_leader"})) return "leaders";
  if (is({"rally_limits", "rally_swords"})) return "rallying";
  if (is({"coast", "sea", "ship_machines", "ship_archers"})) return "ships and the shore";
  if (is({"no_horse_in_broken"})) return "broken ground";
  if (is({"chariot_skirmish"})) return "chariots";
  if (is({"elusive"})) return "elusive horsemen";
  std::string name = fold(rule.key());
  std::ranges::replace(name, '-', ' ');
  return name;
}

TroopType type_named(const Entry& word) {
  return static_cast<TroopType>(word.choice(troop_type_names, "troop").value_or(0));
}

Figure read_figure(const Entry& entry, Side side, const Entry& troops, const HexGrid& grid) {
  Figure figure{.entry = entry,
                .side = side,
                .leader = static_cast<bool>(entry["leader"]),
                .troop = entry["no troop"],
                .at = read_hex(entry["at"], grid).value_or(nowhere),
                .absence = fold(entry["at"].text("reserve"))};
  for (const Entry& troop : troops.items()) {
    if (!figure.leader &&
        fold(troop["name"].text(troop["like"].text())) == fold(entry["troop"].text())) {
      figure.troop = troop;
    }
  }
  figure.type = figure.troop ? likeness(figure.troop) : type_named(entry["troop"]);
  return figure;
}

}  // namespace

Outline::Outline(const Scenario& scenario)
    : info(scenario.info()),
      map(*scenario.hex_map()),
      faults_(std::make_unique<Faults>()),
      document_(scenario_file(scenario, *faults_)) {
  for (const Side side : {Side::first, Side::second}) {
    for (const Entry& army : root()["army"].members()) {
      if (read_side_key(army, info) != side) continue;
      for (const Entry& entry : army.items()) {
        figures.push_back(read_figure(entry, side, root()["troop"], map.grid));
      }
    }
  }
}

void Outline::lose(bool so, std::string sentence) {
  if (so && std::ranges::find(lost, sentence) == lost.end()) lost.push_back(std::move(sentence));
}

void Outline::lose_switches(Keys kept) {
  std::vector<std::string> names;
  for (const Entry& rule : root()["rules"].members()) {
    if (!rule.is_false() && !among(kept, rule)) {
      const std::string subject = subject_of(rule);
      if (std::ranges::find(names, subject) == names.end()) names.push_back(subject);
    }
  }
  lose(!names.empty(), fmt::format("There are no special rules for: {}.", fmt::join(names, ", ")));
}

std::vector<Place> Outline::hexes() const {
  std::vector<Place> all;
  for (int row = 0; row < map.grid.rows(); ++row) {
    for (int column = 0; column < map.grid.columns_in(row); ++column) {
      all.push_back(map.grid.at(column, row));
    }
  }
  return all;
}

const Figure* Outline::figure_at(Place hex, bool leader) const {
  const auto found = std::ranges::find_if(
      figures, [&](const Figure& figure) { return figure.at == hex && figure.leader == leader; });
  return found == figures.end() ? nullptr : &*found;
}

Place Outline::nearest(Place from, const std::function<bool(Place)>& suits) const {
  // Of two that are as near, the one in the same column keeps a line in its order.
  const auto remove = [&](Place hex) {
    return std::pair(distance(from, hex), map.grid.column(from) != map.grid.column(hex));
  };
  Place best = nowhere;
  for (const Place hex : hexes()) {
    if (suits(hex) && (best == nowhere || remove(hex) < remove(best))) best = hex;
  }
  return best;
}

Place Outline::home(Side side) const {
  const bool north = info.sides[index(side)].edge == SideInfo::Edge::north;
  return map.grid.at((map.grid.columns() - 1) / 2, north ? 0 : map.grid.rows() - 1);
}

void Outline::regrid(HexGrid::Top top) {
  const HexMap old = map;
  map = {};
  map.grid = HexGrid(old.grid.columns(), old.grid.rows(), top);
  for (const Place hex : hexes()) {
    // A short row gains a hex like its last.
    const int row = map.grid.row(hex);
    const int column = std::min(map.grid.column(hex), old.grid.columns_in(row) - 1);
    map[hex].terrain = old[old.grid.at(column, row)].terrain;
  }
  const auto namesake = [&](Place hex) {
    return hex == nowhere ? hex : map.grid.at(old.grid.column(hex), old.grid.row(hex));
  };
  for (const MapLabel& label : old.labels) map.labels.push_back({label.text, namesake(label.at)});
  for (Figure& figure : figures) figure.at = namesake(figure.at);
}

std::string Outline::write_opening(std::string_view system, std::string_view board,
                                   const std::string& top,
                                   const std::function<std::string(Side)>& own) const {
  ScenarioInfo words = info;
  words.id += fmt::format("-{}", system == info.system ? board : system);
  words.system = system;
  words.board = board;
  std::string text = write_heading(words) + top;
  for (const Side side : {Side::first, Side::second}) {
    SideInfo& told = words.sides[index(side)];
    // A briefing opens with who you are, and goes on to advice that suits its own rules only.
    if (const std::size_t stop = told.briefing.find(". ");
        stop != std::string::npos && system != info.system) {
      told.briefing.resize(stop + 1);
    }
    text += write_side(told) + own(side);
  }
  return text;
}

std::string Outline::write_armies(const std::function<std::string(const Figure&)>& keys) const {
  std::string text = "\n[army]\n";
  for (const Side side : {Side::first, Side::second}) {
    text += toml_string(info.sides[index(side)].name) + " = [\n";
    for (const Figure& figure : figures) {
      if (figure.side == side) text += fmt::format("  {{ {} }},\n", keys(figure));
    }
    text += "]\n";
  }
  return text;
}

TroopType likeness(const Entry& troop) { return type_named(troop["like"]); }

std::string copied(const Entry& table, std::string_view before, std::string_view after, Keys kept,
                   Keys dropped) {
  std::string text;
  for (const Entry& member : table.members()) {
    if (kept.size() == 0 ? !among(dropped, member) : among(kept, member)) {
      std::string key = fold(member.key());
      std::ranges::replace(key, '-', '_');
      text += fmt::format("{}{} = {}{}", before, key, member.toml(), after);
    }
  }
  return text;
}

}  // namespace acies::refights
