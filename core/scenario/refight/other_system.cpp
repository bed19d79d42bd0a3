// From one system to the other, on hexes.
#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/game/text.hpp"
#include "core/rules/cards/troop.hpp"
#include "core/rules/odds/troop.hpp"
#include "core/scenario/map_file.hpp"
#include "core/scenario/refight/conversions.hpp"

namespace acies::refights {
namespace {

constexpr int most_odds_leaders = 3;

bool wet(Terrain terrain) { return terrain == Terrain::water || terrain == Terrain::sea; }

bool chariots(TroopType type) {
  return type == TroopType::heavy_chariots || type == TroopType::barbarian_chariots;
}

/// OD-12.
bool stands_under_odds(TroopType type, Terrain terrain) {
  const bool close =
      terrain == Terrain::forest || terrain == Terrain::marsh || terrain == Terrain::broken;
  return !wet(terrain) && terrain != Terrain::steep && terrain != Terrain::cliff &&
         !(close && chariots(type));
}

bool vacant(const Outline& outline, Place hex) {
  return outline.figure_at(hex, false) == nullptr && outline.figure_at(hex, true) == nullptr;
}

/// Takes a unit and its leader to the nearest vacant hex that suits. With none, it is gone.
void shift(Outline& outline, Figure& unit, const std::function<bool(Terrain)>& suits) {
  const Place from = unit.at;
  unit.at = outline.nearest(from == nowhere ? outline.home(unit.side) : from, [&](Place hex) {
    return vacant(outline, hex) && suits(outline.terrain(hex));
  });
  unit.absence.clear();
  if (from == nowhere || outline.figure_at(from, false) != nullptr) return;
  for (Figure& other : outline.figures) {
    if (other.leader && other.side == unit.side && other.at == from) {
      other.at = unit.at;
      other.absence = "reserve";
    }
  }
}

/// Puts a leader with the nearest unit that has none, and that suits.
void attach(Outline& outline, Figure& leader, const std::function<bool(const Figure&)>& suits) {
  const Place from = leader.at == nowhere ? outline.home(leader.side) : leader.at;
  leader.at = nowhere;
  leader.absence = "reserve";
  leader.at = outline.nearest(from, [&](Place hex) {
    const Figure* const unit = outline.figure_at(hex, false);
    return unit != nullptr && unit->side == leader.side && suits(*unit) &&
           outline.figure_at(hex, true) == nullptr;
  });
}

void drop_the_gone(Outline& outline, const std::string& sentence) {
  outline.lose(std::erase_if(outline.figures, [](const Figure& one) { return one.gone(); }) > 0,
               sentence);
}

int count(const Outline& outline, Side side, bool leaders) {
  return static_cast<int>(std::ranges::count_if(outline.figures, [&](const Figure& figure) {
    return figure.side == side && figure.leader == leaders;
  }));
}

std::string first_line(const Outline& outline, bool second_to_act) {
  const std::vector<SideInfo>& sides = outline.info.sides;
  const bool second_opens = fold(outline.root()["first"].text()) == fold(sides[1].name);
  return fmt::format("first = {}\n",
                     toml_string(sides[second_opens != second_to_act ? 1 : 0].name));
}

std::string identity(const Outline& outline, const Figure& figure) {
  return fmt::format("{}at = \"{}\"{}", copied(figure.entry, "", ", ", {"troop", "leader"}),
                     figure.at == nowhere ? "reserve" : outline.map.grid.name(figure.at),
                     copied(figure.entry, ", ", "", {"name"}));
}

/// The scenario's own troops keep their names. `own` gives the lines that carry over.
std::string write_troops(Outline& outline, const std::function<std::string(const Entry&)>& own) {
  std::string text;
  for (const Entry& troop : outline.root()["troop"].items()) {
    text += "\n[[troop]]\n" + copied(troop, "", "\n", {"name", "like"}) + own(troop);
    outline.lose(!copied(troop, "", "", {}, {"name", "like", "range", "missile", "rule"}).empty(),
                 "Troops take the usual strength and speed of their kind.");
  }
  return text;
}

// Cards to odds.

void land_for_odds(Outline& outline, Figure& unit) {
  const bool shoots = unit.type == TroopType::archers || unit.type == TroopType::war_machines;
  const auto firm = [&](Terrain terrain) { return stands_under_odds(unit.type, terrain); };
  if (unit.at != nowhere && !wet(outline.terrain(unit.at))) {
    if (!firm(outline.terrain(unit.at))) {
      outline.lose(true,
                   "A unit on ground that these rules bar starts on the nearest that is open.");
      shift(outline, unit, firm);
    }
  } else if (unit.at != nowhere && shoots) {
    outline.lose(true, "Archers and catapults on ships shoot from them, and never land.");
  } else {
    outline.lose(true, unit.at == nowhere
                           ? "Reserves come ashore on the second turn."
                           : "Nobody can leave a ship, so the landing starts in the surf.");
    shift(outline, unit, [](Terrain terrain) { return terrain == Terrain::coastline; });
  }
}

void muster_for_odds(Outline& outline) {
  std::array<int, 2> leaders{};
  std::array<int, 2> camps{};
  for (Figure& figure : outline.figures) {
    const bool camp = !figure.leader && figure.type == TroopType::camp_guards;
    if ((figure.leader && ++leaders[index(figure.side)] > most_odds_leaders) ||
        (camp && ++camps[index(figure.side)] > 1)) {
      outline.lose(true, "A side keeps three leaders and one camp at most.");
      figure.at = nowhere;
      figure.absence.clear();
    } else if (!figure.leader) {
      land_for_odds(outline, figure);
    }
  }
  const auto may_be_led = [&](const Figure& unit) {
    return unit.type != TroopType::elephants && !wet(outline.terrain(unit.at)) &&
           fold(unit.entry["at"].text()) != "reserve";
  };
  for (Figure& figure : outline.figures) {
    if (figure.leader && !figure.gone()) attach(outline, figure, may_be_led);
  }
  drop_the_gone(outline, "Pieces with no place in the battle are left out.");
}

std::string odds_keys(Outline& outline, const Figure& figure) {
  std::string keys = identity(outline, figure);
  if (figure.leader) return keys;
  const int usual = cards::standard_troop(figure.type).blocks;
  const int blocks = figure.value("blocks").number(1, 99, usual);
  const int left = figure.entry["left"].number(1, 99, blocks);
  outline.lose(blocks != usual, "Large and small units fight like any other of their kind.");
  outline.lose(left < blocks, "A unit at half strength or less is disordered; the rest are whole.");
  keys += 2 * left <= blocks ? ", disordered = true" : "";
  return keys + (fold(figure.entry["at"].text()) == "reserve" ? ", arrives = 2" : "");
}

/// An export gives every range, so only one that is not usual for the kind counts as the troop's
/// own.
std::string odds_missile(const Entry& troop) {
  const int usual = cards::standard_troop(likeness(troop)).range;
  const int range = troop["range"].number(0, 99, usual);
  const std::string_view missile = range > 2 ? "A" : "B";
  return range == usual ? "" : fmt::format("missile = \"{}\"\n", range == 0 ? "none" : missile);
}

// Odds to cards.

std::string cards_range(const Entry& troop) {
  const Entry missile = troop["missile"];
  if (!missile) return "";
  const std::string word = missile.is_false() ? "none" : fold(missile.text());
  const int range = word == "a" ? 3 : word == "b" ? 2 : 0;
  const bool usual = range == odds::standard_troop(likeness(troop)).range();
  return usual ? "" : fmt::format("range = {}\n", range);
}

/// Whether a reinforcement's hex belongs to a unit that is there already, or is listed before it.
bool forestalled(const Outline& outline, const Figure& unit) {
  return std::ranges::any_of(outline.figures, [&](const Figure& other) {
    return !other.leader && other.at == unit.at && (!other.entry["arrives"] || &other < &unit);
  });
}

void muster_for_cards(Outline& outline) {
  for (const Place hex : outline.hexes()) {
    Terrain& terrain = outline.map[hex].terrain;
    if (terrain == Terrain::sea) terrain = Terrain::water;
    if (terrain == Terrain::coastline) terrain = Terrain::ford;
    if (terrain == Terrain::cliff) terrain = Terrain::steep;
  }
  const auto open = [](Terrain terrain) { return terrain == Terrain::clear; };
  for (Figure& unit : outline.figures) {
    if (unit.leader) continue;
    const Terrain terrain = outline.terrain(unit.at);
    const bool late = static_cast<bool>(unit.entry["arrives"]);
    outline.lose(late, "Reinforcements are on the field from the start.");
    if (wet(terrain)) {
      outline.lose(true, "Units on ships are left out.");
      unit.at = nowhere;
    } else if (late && forestalled(outline, unit)) {
      shift(outline, unit, open);
    } else if (unit.type == TroopType::war_machines && !open(terrain) && terrain != Terrain::hill) {
      outline.lose(true, "War machines start on the nearest open ground.");
      shift(outline, unit, open);
    }
  }
  for (Figure& figure : outline.figures) {
    if (figure.leader) {
      attach(outline, figure, [](const Figure&) { return true; });
      figure.absence.clear();
    }
  }
  drop_the_gone(outline, "Pieces with no place in the battle are left out.");
}

std::string cards_keys(Outline& outline, const Figure& figure) {
  std::string keys = identity(outline, figure);
  outline.lose(figure.entry["move"] || figure.entry["missile"],
               "Troops take the usual strength and speed of their kind.");
  if (!figure.leader && figure.entry["disordered"].flag()) {
    outline.lose(true, "A disordered unit starts at half strength.");
    keys += fmt::format(", left = {}", (cards::standard_troop(figure.type).blocks + 1) / 2);
  }
  return keys;
}

}  // namespace

Converted cards_as_odds(Outline& outline) {
  outline.lose(true,
               "There are no cards or banners. Every unit may act each turn, and an army "
               "panics once it has lost half its strength.");
  outline.lose_switches();
  outline.lose(std::ranges::any_of(outline.hexes(),
                                   [&](Place hex) {
                                     const HexCell& cell = outline.map[hex];
                                     return cell.terrain == Terrain::camp ||
                                            cell.terrain == Terrain::rampart;
                                   }),
               "Camps and ramparts give no protection.");
  outline.regrid(HexGrid::Top::flat);
  drop_the_gone(outline, "Earlier losses do not count.");
  muster_for_odds(outline);

  const bool second_to_act = outline.root()["position"]["turn"].number(1, 9999, 1) % 2 == 0;
  std::string text = outline.write_opening("odds", "hex", first_line(outline, second_to_act),
                                           [](Side) { return ""; }) +
                     write_map(outline.map);
  text += write_troops(outline, odds_missile);
  return text + outline.write_armies([&](const Figure& one) { return odds_keys(outline, one); });
}

Converted odds_as_cards(Outline& outline) {
  outline.lose(true,
               "Armies do not panic, and there is no turn limit. Cards decide who acts, and you "
               "win by destroying half of the enemy's units.");
  outline.lose(true, "The way that each unit faced is not kept, and enemies do not pin it.");
  outline.lose_switches({"zoc", "move_and_fire"});
  outline.regrid(HexGrid::Top::pointy);
  drop_the_gone(outline, "Earlier losses do not count.");
  muster_for_cards(outline);

  const std::string active = fold(outline.root()["position"]["active"].text());
  const std::string opener = fold(outline.root()["first"].text(outline.info.sides[0].name));
  const auto terms = [&](Side side) {
    return fmt::format("command = {}\nbanners = {}\n",
                       std::clamp(3 + count(outline, side, true), 4, 6),
                       std::clamp((count(outline, opponent(side), false) + 1) / 2, 1, 30));
  };
  std::string text = outline.write_opening(
      "cards", "hex", first_line(outline, !active.empty() && active != opener), terms);
  text += write_map(outline.map) + write_troops(outline, cards_range);
  return text + outline.write_armies([&](const Figure& one) { return cards_keys(outline, one); });
}

}  // namespace acies::refights
