// Where a piece can go on hexes: moves, retreats, evades and a leader's flight.
#include <algorithm>

#include "core/rules/cards/dice.hpp"
#include "core/rules/cards/hex/hex_field.hpp"

namespace acies::cards {
namespace {

/// Why another piece stops `piece` from ending at `hex`.
Bar occupant_bar(const Battle& battle, PieceId piece, Place hex) {
  const PieceId occupant = battle.piece_at(hex);
  if (occupant == PieceId::none) {
    return std::nullopt;
  }
  if (battle.side(occupant) != battle.side(piece)) {
    return Refusal{"The enemy holds that hex.", "CH-20"};
  }
  if (!battle.is_leader(piece) && !battle.is_leader(occupant)) {
    return Refusal{"Another unit is in that hex.", "CH-20"};
  }
  const bool brings_leader = battle.is_leader(piece) || battle.paired(piece);
  if (brings_leader && (battle.is_leader(occupant) || battle.paired(occupant))) {
    return Refusal{"Two leaders cannot share a hex.", "CH-21"};
  }
  return std::nullopt;
}

/// The pieces for which `occupant_bar` would have something to say.
PieceSet crowding(const Battle& battle, PieceId piece) {
  const Side side = battle.side(piece);
  if (battle.is_leader(piece)) {
    return battle.present - (battle.units(side) - battle.chart().paired);
  }
  return battle.paired(piece) ? battle.present : battle.present - battle.leaders(side);
}

bool held(const Battle& battle, Cell cell, PieceSet by) {
  return !(only_if_any(battle.chart().stands[cell]) & by).empty();
}

/// The pieces whose hexes `piece` may not go on through.
PieceSet impassable(const Battle& battle, PieceId piece, Pace pace) {
  const Side side = battle.side(piece);
  if (battle.is_leader(piece)) {
    return battle.present - battle.army(side);
  }
  return pace.through_friends ? battle.present - battle.units(side) : battle.present;
}

Route standing_at(Place place) {
  Route route;
  route.to = place;
  return route;
}

void extend(Route& route, Place hex, int risk) {
  route.path.push_back(hex);
  route.to = hex;
  ++route.distance;
  route.risk += risk;
}

/// Keeps one route to each place: the safest, and of those the first. Gives the copy of `route`
/// that is to go on to `to`, or null.
Route* keep_safest(Routes& routes, const Route& route, Place to, int risk) {
  const auto known =
      static_cast<std::size_t>(std::ranges::find(routes, to, &Route::to) - routes.begin());
  if (known == routes.size()) {
    routes.push_back(route);
  } else if (route.risk + risk < routes[known].risk) {
    routes[known] = route;
  } else {
    return nullptr;
  }
  return &routes[known];
}

void branch(Routes& routes, const Route& route, Place hex, int risk) {
  if (Route* const kept = keep_safest(routes, route, hex, risk)) {
    extend(*kept, hex, risk);
  }
}

/// Calls `go_on(route, next)` row by row, from `start` until no route goes on.
template <typename GoOn>
void spread_rearwards(Place start, const GoOn& go_on) {
  std::array<Routes, 2> rows;
  rows[0].push_back(standing_at(start));
  for (std::size_t now = 0; !rows[now].empty(); now = 1 - now) {
    rows[1 - now].clear();
    for (const Route& route : rows[now]) {
      go_on(route, rows[1 - now]);
    }
  }
}

}  // namespace

Bar HexField::ground_bar(const Muster& piece, Place hex) const {
  if (!contains(hex)) {
    return Refusal{"That is off the field.", "CH-20"};
  }
  const bool machines = !piece.leader && piece.troop.machines();
  switch (terrain(hex)) {
    case Terrain::water:
    case Terrain::steep:
      return Refusal{"Nobody can enter that ground.", "CH-49"};
    case Terrain::sea:
      if (piece.side != switches().sea) {
        return Refusal{"This army has no ships.", "BR-9"};
      }
      return std::nullopt;
    case Terrain::coastline:
      if (surf(hex) && piece.side != switches().coast) {
        return Refusal{"The defenders never go into the surf.", "BR-9"};
      }
      break;
    case Terrain::broken:
      if (!piece.leader && piece.troop.horse() && switches().no_horse_in_broken) {
        return Refusal{"Horse and chariots cannot enter broken ground.", "BR-19"};
      }
      [[fallthrough]];
    case Terrain::marsh:
      if (machines) {
        return Refusal{"War machines cannot enter marsh or broken ground.", "CH-49"};
      }
      break;
    default:
      break;
  }
  if (piece.ship_machine) {
    return Refusal{"The warships never leave the sea.", "BR-26"};
  }
  return std::nullopt;
}

Bar HexField::shore_bar(const Muster& unit, Place from, Place to, Gait gait) const {
  if (afloat(to)) {
    if (gait == Gait::forced) {
      return Refusal{"No unit falls back into the sea.", "BR-14"};
    }
    if (!afloat(from)) {
      return Refusal{"Troops that have landed cannot return to the ships.", "BR-11"};
    }
    const bool rowed = unit.ship_machine || unit.ship_archer;
    return rowed ? Bar{} : Refusal{"From the transports the only move is to land.", "BR-13"};
  }
  if (afloat(from)) {
    const bool lands = terrain(to) == Terrain::coastline && !unit.troop.machines();
    return lands ? Bar{} : Refusal{"A landing goes no further than the surf.", "BR-12"};
  }
  if (surf(to) && gait == Gait::chosen) {
    return Refusal{"Once in the surf or ashore, a unit can only go inland.", "BR-11"};
  }
  return std::nullopt;
}

Bar HexField::step_bar(const Muster& piece, Place from, Place to, Gait gait) const {
  if (const Bar bar = ground_bar(piece, to)) {
    return bar;
  }
  if (distance(from, to) == 1 && cliff_between(from, to)) {
    return Refusal{"Nobody can cross a cliff.", "BR-17"};
  }
  return piece.leader ? Bar{} : shore_bar(piece, from, to, gait);  // BR-16
}

Bar HexField::stop(const Muster& piece, Place hex) const {
  const Terrain ground = terrain(hex);
  if (ground == Terrain::forest || ground == Terrain::ford || ground == Terrain::marsh ||
      (ground == Terrain::broken && (piece.leader || !piece.troop.foot()))) {
    return Refusal{"That ground ends a move.", "CH-49"};
  }
  return std::nullopt;
}

Bar HexField::entry_bar(const Battle& battle, PieceId piece, Place to) const {
  const Muster& muster = battle.muster(piece);
  if (const Bar bar = battle.in_reserve(piece)
                          ? ground_bar(muster, to)
                          : step_bar(muster, battle.at(piece), to, Gait::chosen)) {
    return bar;
  }
  return occupant_bar(battle, piece, to);
}

Spread HexField::spread(const Battle& battle, PieceId piece, Pace pace, Cell goal) const {
  if (battle.in_reserve(piece)) {
    return Spread(going(piece));
  }
  const Cell start = cell_of(battle.at(piece));
  const int most = ground_[start].marsh ? std::min(pace.distance, 1) : pace.distance;  // CH-51
  return {going(piece), battle.chart().stands, impassable(battle, piece, pace), start, most, goal};
}

Route HexField::trace(const Spread& spread, std::size_t at) const {
  Route route;
  const Ground& end = ground_[spread[at].cell];
  route.to = end.hex;
  route.risk = end.marsh ? 1 : 0;  // A marsh ends a move, so there is none on the way.
  route.distance = spread[at].length;
  for (int step = 0; step < route.distance; ++step) {
    route.path.push_back(end.hex);
  }
  for (at = spread[at].from; at > 0; at = spread[at].from) {
    route.path[spread[at].length - 1U] = ground_[spread[at].cell].hex;
  }
  return route;
}

void HexField::moves(const Battle& battle, PieceId piece, Pace pace, Routes& routes) const {
  const Route blank;
  routes.clear();
  const PieceSet crowd = crowding(battle, piece);
  for (const Spread::Stop& stop : spread(battle, piece, pace)) {
    if (!held(battle, stop.cell, crowd) && !routes.full()) {
      routes.push_back(blank);
      Route& route = routes[routes.size() - 1];
      route.to = ground_[stop.cell].hex;
      route.distance = stop.length;
      route.risk = ground_[stop.cell].marsh ? 1 : 0;
    }
  }
}

void HexField::list_moves(const Battle& battle, PieceId piece, Pace pace,
                          ActionList& actions) const {
  const PieceSet crowd = crowding(battle, piece);
  for (const Spread::Stop& stop : spread(battle, piece, pace)) {
    if (!held(battle, stop.cell, crowd)) {
      actions.push_back(make(Verb::move, ground_[stop.cell].hex));
    }
  }
}

bool HexField::surely_moves(const Battle& battle, PieceId piece, Pace pace) const {
  if (pace.distance == 0 || battle.in_reserve(piece)) {
    return false;
  }
  const Cell start = cell_of(battle.at(piece));
  unsigned empty = 0;
#pragma GCC unroll 6
  for (std::size_t side = 0; side < cell_steps.size(); ++side) {
    empty |= (battle.chart().stands[start + cell_steps[side]] == PieceId::none ? 1U : 0U) << side;
  }
  return (going(piece).exits[start].first & empty) != 0;
}

Route HexField::legal_route(const Battle& battle, PieceId piece, Pace pace, Action action) const {
  const Spread ways = spread(battle, piece, pace, cell_of(action.place));
  return trace(ways, ways.find(cell_of(action.place)));
}

Way HexField::move(const Battle& battle, PieceId piece, Pace pace, Action action) const {
  const Place to = action.place;
  if (action == make(Verb::move, to) && contains(to) &&
      !held(battle, cell_of(to), crowding(battle, piece))) {
    const Spread ways = spread(battle, piece, pace, cell_of(to));
    if (const std::size_t found = ways.find(cell_of(to)); found > 0) {
      return trace(ways, found);
    }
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

Way HexField::advance(const Battle& battle, PieceId unit, Place won) const {
  if (const Bar bar = entry_bar(battle, unit, won)) {
    return std::unexpected(*bar);
  }
  Route route;
  extend(route, won, 0);
  return route;
}

PieceSet HexField::blockers(const Battle& battle, PieceId unit, Place from) const {
  PieceSet found;
  for (const Direction direction : rear(battle.side(unit))) {
    if (may_fall_back(unit, from, direction)) {
      found = found | only_if_any(battle.piece_at(neighbour(from, direction)));
    }
  }
  return found - battle.leaders(battle.side(unit));
}

PieceSet HexField::trampled(const Battle& battle, PieceId elephants) const {
  return blockers(battle, elephants, battle.at(elephants));
}

void HexField::extend_fall_back(const Battle& battle, PieceId unit, int owed, const Route& route,
                                Routes& next, Routes& ended) const {
  const PieceSet crowd = crowding(battle, unit);
  bool blocked = true;
  for (const Direction direction : rear(battle.side(unit))) {
    const Cell cell = next_cell(cell_of(route.to), direction);
    if (may_fall_back(unit, route.to, direction) && !held(battle, cell, crowd)) {
      blocked = false;
      const bool meets_leader = battle.chart().stands[cell] != PieceId::none;  // CH-34
      branch(route.length() + 1 == owed || meets_leader ? ended : next, route, ground_[cell].hex,
             ground_[cell].marsh ? 1 : 0);
    }
  }
  if (blocked) {
    ended.push_back(route);
    Route& halted = ended[ended.size() - 1];
    halted.shortfall = owed - route.length();
    halted.tramples = battle.troop(unit).elephants() && !blockers(battle, unit, route.to).empty();
  }
}

void HexField::fall_backs(const Battle& battle, PieceId unit, int owed, Routes& routes) const {
  routes.clear();
  spread_rearwards(battle.at(unit), [&](const Route& route, Routes& next) {
    extend_fall_back(battle, unit, owed, route, next, routes);
  });
  // As far as it can, and then with the least loss: elephants that trample lose nothing (CH-48).
  const auto cost = [](const Route& route) {
    return (2 * route.shortfall) - (route.tramples ? 1 : 0);
  };
  const int least = cost(*std::ranges::min_element(routes, {}, cost));
  routes.keep_if([&](const Route& route) { return cost(route) == least; });
}

void HexField::extend_flight(const Battle& battle, PieceId leader, const Route& route, Routes& next,
                             Routes& ended) const {
  const Side side = battle.side(leader);
  for (const Direction direction : rear(side)) {
    const Place hex = neighbour(route.to, direction);
    if (hex.y < 0 || hex.y >= map_->grid.rows()) {
      if (Route* const away = keep_safest(ended, route, nowhere, 0)) {
        away->to = nowhere;
      }
    } else if (may_fall_back(leader, route.to, direction)) {
      const PieceId unit = battle.unit_at(hex);
      const bool enemy = unit != PieceId::none && battle.side(unit) != side;
      const int risk =
          (treacherous(hex) ? 1 : 0) + (enemy ? escape_dice(battle, unit, nullptr) : 0);
      if (!occupant_bar(battle, leader, hex)) {
        branch(ended, route, hex, risk);
      }
      if (route.length() + 1 < 3) {
        branch(next, route, hex, risk);
      }
    }
  }
}

void HexField::flights(const Battle& battle, PieceId leader, Routes& routes) const {
  routes.clear();
  spread_rearwards(battle.at(leader), [&](const Route& route, Routes& next) {
    extend_flight(battle, leader, route, next, routes);
  });
}

}  // namespace acies::cards
