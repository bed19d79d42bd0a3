// Sections, neighbours, the ground under a piece, and the one route that an action names.
#include "core/rules/cards/hex/hex_field.hpp"

#include <algorithm>

#include "core/rules/cards/movement.hpp"

namespace acies::cards {
namespace {

constexpr Phrases hex_phrases{
    .place = "hex",
    .body = "unit",
    .bodies = "units",
    .order_hint = "Only ordered units can move and fight this turn.",
    .battle_hint = "Each ordered unit may fight once.",
    .pick_mover = "Pick a unit to move.",
    .pick_mover_hint = "Make every move first; the fighting comes after.",
    .move_hint = "End next to an enemy to attack it.",
    .advance = "Advance {} into the gap?",
    .out_of_reach = "This card orders only units next to an enemy unit.",
    .how_to_evade = "An evading unit goes two hexes towards its own edge, if it can.",
    .how_to_flee = "A leader escapes up to three hexes towards his own edge.",
    .how_to_advance = "The unit may advance only into the hex that it has won.",
    .short_line = "4 foot in a line step 1 hex"};

/// The units and lone leaders next to a cell of the field.
PieceSet stands_around(const Battle& battle, Cell cell) {
  PieceSet found;
#pragma GCC unroll 6
  for (const Cell step : cell_steps) {
    found = found | only_if_any(battle.chart().stands[cell + step]);
  }
  return found;
}

}  // namespace

HexField::HexField(const Setup& setup) : Field({}, hex_phrases), setup_(&setup), map_(&setup.map) {
  for (int row = 0; row < map_->grid.rows(); ++row) {
    for (int column = 0; column < map_->grid.columns_in(row); ++column) {
      survey(map_->grid.at(column, row));
    }
  }
  measure_in(hexes_);
  std::uint16_t label = 0;
  for (const Place hex : hexes_) {
    label_hill(hex, ++label);
    measure_marches(hex);
  }
  sort_pieces();
  draw_lines();
}

std::vector<int> HexField::dividers(const HexGrid& grid) {
  const int width = std::max(2 * (grid.columns() - 1), (2 * grid.columns_in(1)) - 1);
  const int third = (width + 1) / 3;
  return {third, width - third};
}

std::array<Direction, 2> HexField::rear(Side side) const {
  if (setup_->words.sides[index(side)].edge == SideInfo::Edge::south) {
    return {Direction::south_west, Direction::south_east};
  }
  return {Direction::north_west, Direction::north_east};
}

bool HexField::cliff_between(Place from, Place to) const {
  const Sides cliffs = (*map_)[to].cliffs;
  return cliffs != 0 && switches().cliffs && (cliffs & entry_sides(from, to)) != 0;
}

Footing HexField::footing(const Battle& battle, PieceId piece) const {
  const Troop& troop = battle.troop(piece);
  Footing footing{
      .stops = stop(battle.muster(piece), battle.at(piece)), .no_battle = {}, .no_advance = {}};
  const Terrain ground = terrain(battle.at(piece));
  if (ground == Terrain::forest && !troop.light_foot() && !troop.warband()) {
    footing.no_battle = {"Only light foot and warbands fight on the turn they enter a forest.",
                         "CH-49"};
  } else if (ground == Terrain::broken && !troop.foot()) {
    footing.no_battle = {"Mounted troops cannot fight on the turn they enter broken ground.",
                         "CH-49"};
  } else if (ground == Terrain::ford || ground == Terrain::marsh) {
    footing.no_advance = {"A unit cannot advance out of a ford or marsh that it has just entered.",
                          "CH-38"};
  }
  return footing;
}

std::string_view HexField::entering(Place from, Place to) const {
  if (!contains(from) || terrain(from) == terrain(to)) {
    return {};
  }
  switch (terrain(to)) {
    case Terrain::coastline:
      return "into the surf";
    case Terrain::hill:
      return "up the hill";
    case Terrain::forest:
      return "into the forest";
    case Terrain::ford:
      return "into the ford";
    case Terrain::marsh:
      return "into the marsh";
    case Terrain::broken:
      return "into broken ground";
    case Terrain::camp:
      return "into the camp";
    default:
      return terrain(from) == Terrain::coastline && !afloat(to) ? "up the beach" : "";
  }
}

std::string_view HexField::misplacement(const Battle& battle, PieceId piece) const {
  const PieceId unit = battle.unit_at(battle.at(piece));
  const PieceId leader = battle.leader_at(battle.at(piece));
  if ((battle.is_leader(piece) ? leader : unit) != piece) {
    return "shares its hex with another of its kind";
  }
  if (battle[piece].partner != (battle.is_leader(piece) ? unit : leader)) {
    return "is not attached to the piece in its hex";
  }
  return {};
}

PieceSet HexField::adjacent(const Battle& battle, PieceId piece, PieceSet among) const {
  if (!battle.present.has(piece)) {
    return {};
  }
  PieceSet found = stands_around(battle, cell_of(battle.at(piece)));
  for (const PieceId leader : among & setup_->leaders & battle.chart().paired) {
    found = found | (found.has(battle[leader].partner) ? only(leader) : PieceSet{});
  }
  return found & among;
}

PieceSet HexField::within_reach(const Battle& battle, PieceId unit, Pose pose) const {
  if (!contains(pose.at)) {
    return {};
  }
  const PieceSet near =
      stands_around(battle, cell_of(pose.at)) & battle.units(opponent(battle.side(unit)));
  const auto open = [&](PieceId enemy) { return !cliff_between(pose.at, battle.at(enemy)); };
  return (*map_)[pose.at].cliffs == 0 ? near : those(near, open);  // BR-17
}

bool HexField::outflanked(const Battle& battle, PieceId unit) const {
  const PieceSet enemies = battle.units(opponent(battle.side(unit)));
  const auto threatened = [&](Direction direction) {  // BR-20
    const Place hex = neighbour(battle.at(unit), direction);
    return contains(hex) && (enemies.has(battle.chart().stands[cell_of(hex)]) ||
                             !(stands_around(battle, cell_of(hex)) & enemies).empty());
  };
  return switches().outflanking && std::ranges::all_of(directions, threatened);
}

PieceList HexField::rampage_victims(const Battle& battle, PieceId elephants, PieceSet among) const {
  PieceList victims;
  for (const Direction direction : directions) {
    const PieceId piece = battle.piece_at(neighbour(battle.at(elephants), direction));
    if (among.has(piece)) {
      victims.push_back(piece);
    }
  }
  return victims;
}

Way HexField::flight(const Battle& battle, PieceId leader, Place to) const {
  Routes routes;
  flights(battle, leader, routes);
  const Route* const route = route_to(routes, to);
  return route != nullptr ? Way(*route) : std::unexpected(Refusal{phrases().how_to_flee, "CH-41"});
}

PieceList HexField::hazards(const Battle& battle, PieceId leader, const Route& route) const {
  PieceList found;
  for (const Place hex : route.path) {
    const PieceId unit = battle.unit_at(hex);
    if (unit != PieceId::none && battle.side(unit) != battle.side(leader)) {
      found.push_back(unit);
    }
    if (treacherous(hex)) {
      found.push_back(PieceId::none);
    }
  }
  return found;
}

}  // namespace acies::cards
