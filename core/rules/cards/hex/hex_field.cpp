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

}  // namespace

HexField::HexField(const Setup& setup)
    : Field({}, hex_phrases),
      setup_(&setup),
      map_(&setup.map),
      cells_(HexGrid::cell(place(0, setup.map.grid.rows()))),
      marches_(cells_ * cells_) {
  std::uint16_t label = 0;
  for (int row = 0; row < map_->grid.rows(); ++row) {
    for (int column = 0; column < map_->grid.columns_in(row); ++column) {
      label_hill(map_->grid.at(column, row), ++label);
      measure_marches(map_->grid.at(column, row));
    }
  }
}

void HexField::label_hill(Place start, std::uint16_t label) {
  std::vector<Place> open{start};
  while (!open.empty()) {
    const Place hex = open.back();
    open.pop_back();
    if (contains(hex) && terrain(hex) == Terrain::hill && hills_[HexGrid::cell(hex)] == 0) {
      hills_[HexGrid::cell(hex)] = label;
      for (const Direction direction : directions) {
        open.push_back(neighbour(hex, direction));
      }
    }
  }
}

bool HexField::marchable(Place from, Place to) const {
  return contains(to) && terrain(to) != Terrain::water && terrain(to) != Terrain::steep &&
         !cliff_between(from, to) && (!afloat(to) || afloat(from)) && !(surf(from) && surf(to));
}

void HexField::measure_marches(Place start) {
  const auto march_to = [&](Place hex) -> std::uint8_t& {
    return marches_[(HexGrid::cell(start) * cells_) + HexGrid::cell(hex)];
  };
  std::vector<Place> reached{start};
  for (std::size_t at = 0; at < reached.size(); ++at) {
    const Place from = reached[at];
    for (const Direction direction : directions) {
      const Place to = neighbour(from, direction);
      if (to != start && marchable(from, to) && march_to(to) == 0) {
        march_to(to) = static_cast<std::uint8_t>(std::min(march_to(from) + 1, 200));
        reached.push_back(to);
      }
    }
  }
  // What cannot be reached counts as far off, so that troops still draw up opposite it.
  constexpr int detour = 4;
  for (int row = 0; row < map_->grid.rows(); ++row) {
    for (int column = 0; column < map_->grid.columns_in(row); ++column) {
      const Place hex = map_->grid.at(column, row);
      if (hex != start && march_to(hex) == 0) {
        march_to(hex) = static_cast<std::uint8_t>(acies::distance(start, hex) + detour);
      }
    }
  }
}

std::vector<int> HexField::dividers(const HexGrid& grid) {
  const int width = std::max(2 * (grid.columns() - 1), (2 * grid.columns_in(1)) - 1);
  const int third = (width + 1) / 3;
  return {third, width - third};
}

Sections HexField::sections(Side side, Place place) const {
  const int x = half_columns(place);
  const bool south = setup_->words.sides[index(side)].edge == SideInfo::Edge::south;
  const bool west = x <= map_->dividers[0];
  const bool east = x >= map_->dividers[1];
  const bool left = south ? west : east;
  const bool right = south ? east : west;
  const bool centre = x >= map_->dividers[0] && x <= map_->dividers[1];
  return static_cast<Sections>((left ? 1U : 0U) | (centre ? 2U : 0U) | (right ? 4U : 0U));
}

std::array<Place, 2> HexField::rear(Side side, Place hex) const {
  if (setup_->words.sides[index(side)].edge == SideInfo::Edge::south) {
    return {neighbour(hex, Direction::south_west), neighbour(hex, Direction::south_east)};
  }
  return {neighbour(hex, Direction::north_west), neighbour(hex, Direction::north_east)};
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
  PieceSet found;
  for (const PieceId other : among& battle.present) {
    if (distance(battle.at(piece), battle.at(other)) == 1) {
      found.add(other);
    }
  }
  return found;
}

PieceSet HexField::within_reach(const Battle& battle, PieceId unit, Pose pose) const {
  PieceSet found;
  for (const PieceId enemy : battle.units(opponent(battle.side(unit)))) {
    const Place hex = battle.at(enemy);
    if (distance(pose.at, hex) == 1 && !cliff_between(pose.at, hex)) {  // BR-17
      found.add(enemy);
    }
  }
  return found;
}

bool HexField::outflanked(const Battle& battle, PieceId unit) const {
  const PieceSet enemies = battle.units(opponent(battle.side(unit)));
  const auto threatened = [&](Direction direction) {  // BR-20
    const Place hex = neighbour(battle.at(unit), direction);
    bool near = false;
    for (const PieceId enemy : enemies) {
      near = near || distance(hex, battle.at(enemy)) <= 1;
    }
    return near && contains(hex);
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

Way HexField::move(const Battle& battle, PieceId piece, Pace pace, Action action) const {
  const Place to = action.place;
  Routes routes;
  moves(battle, piece, pace, routes);
  const Route* const route = route_to(routes, to);
  if (route != nullptr && action == make(Verb::move, to)) {
    return *route;
  }
  Refusal refusal{"Other troops or the ground are in the way.", "CH-20"};
  if (to == battle.at(piece)) {
    refusal.text = "The piece is already there.";
  } else if (battle.phase == Phase::move &&
             battle.army(opponent(battle.active)).has(battle.piece_at(to))) {
    refusal.text = "The enemy holds that hex. To attack, finish moving first.";
  } else if (const Bar bar = entry_bar(battle, piece, to)) {
    refusal = *bar;
  } else if (battle.in_reserve(piece)) {
    refusal = {"Reserves arrive at sea, next to the surf.", "BR-28"};
  } else if (distance(battle.at(piece), to) > pace.distance) {
    refusal.text = "That is too far to go this turn.";
  }
  return std::unexpected(refusal);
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
