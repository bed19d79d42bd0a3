// Where a piece can go on hexes: moves, retreats, evades and a leader's flight.
#include <algorithm>
#include <bitset>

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

/// Whether `piece` may go on through a hex where `occupant` stands.
bool passes(const Battle& battle, PieceId piece, Pace pace, PieceId occupant) {
  if (occupant == PieceId::none) {
    return true;
  }
  return battle.side(occupant) == battle.side(piece) &&
         (battle.is_leader(piece) || (pace.through_friends && !battle.is_leader(occupant)));
}

Route standing_at(Place place) {
  Route route;
  route.to = place;
  return route;
}

Route extended(Route route, Place hex, int risk) {
  route.path.push_back(hex);
  route.to = hex;
  ++route.distance;
  route.risk += risk;
  return route;
}

/// Keeps one route to each place: the safest, and of those the first.
void keep_safest(Routes& routes, const Route& route) {
  const Route* const known = std::ranges::find(routes, route.to, &Route::to);
  if (known == routes.end()) {
    routes.push_back(route);
  } else if (route.risk < known->risk) {
    routes[static_cast<std::size_t>(known - routes.begin())] = route;
  }
}

/// Calls `extend(route, next)` row by row, from `start` until no route goes on.
template <typename Extend>
void spread_rearwards(Place start, const Extend& extend) {
  std::array<Routes, 2> rows;
  rows[0].push_back(standing_at(start));
  for (std::size_t now = 0; !rows[now].empty(); now = 1 - now) {
    rows[1 - now].clear();
    for (const Route& route : rows[now]) {
      extend(route, rows[1 - now]);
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

bool HexField::beachhead(Place hex) const {
  return afloat(hex) && std::ranges::any_of(directions, [&](Direction direction) {
           const Place next = neighbour(hex, direction);
           return contains(next) && terrain(next) == Terrain::coastline;
         });
}

void HexField::entries(const Battle& battle, PieceId unit, Routes& routes) const {
  for (int row = 0; row < map_->grid.rows(); ++row) {
    for (int column = 0; column < map_->grid.columns_in(row); ++column) {
      const Place hex = map_->grid.at(column, row);
      if (beachhead(hex) && !entry_bar(battle, unit, hex) && !routes.full()) {  // BR-28
        routes.push_back(extended({}, hex, 0));
      }
    }
  }
}

void HexField::moves(const Battle& battle, PieceId piece, Pace pace, Routes& routes) const {
  routes.clear();
  if (battle.in_reserve(piece)) {
    entries(battle, piece, routes);
    return;
  }
  const Muster& muster = battle.muster(piece);
  const Place start = battle.at(piece);
  const int most = treacherous(start) ? std::min(pace.distance, 1) : pace.distance;  // CH-51
  std::bitset<HexGrid::max_cells> seen;
  seen.set(HexGrid::cell(start));
  Routes open;
  open.push_back(standing_at(start));
  for (std::size_t at = 0; at < open.size() && open[at].length() < most; ++at) {
    for (const Direction direction : directions) {
      const Place hex = neighbour(open[at].to, direction);
      if (!contains(hex) || seen[HexGrid::cell(hex)] ||
          step_bar(muster, open[at].to, hex, Gait::chosen)) {
        continue;
      }
      const bool lands = !muster.leader && afloat(start) && !afloat(hex);
      if (lands && at != 0) {  // BR-12: the landing is the whole move.
        continue;
      }
      seen.set(HexGrid::cell(hex));
      const Route route = extended(open[at], hex, treacherous(hex) ? 1 : 0);
      const PieceId occupant = battle.piece_at(hex);
      if (occupant == PieceId::none || !occupant_bar(battle, piece, hex)) {
        routes.push_back(route);
      }
      if (!lands && !stop(muster, hex) && passes(battle, piece, pace, occupant)) {
        open.push_back(route);
      }
    }
  }
}

Way HexField::advance(const Battle& battle, PieceId unit, Place won) const {
  const Bar bar = entry_bar(battle, unit, won);
  return bar ? Way(std::unexpected(*bar)) : Way(extended({}, won, 0));
}

PieceSet HexField::blockers(const Battle& battle, PieceId unit, Place from) const {
  PieceSet found;
  for (const Place hex : rear(battle.side(unit), from)) {
    const PieceId piece = battle.piece_at(hex);
    if (piece != PieceId::none && !step_bar(battle.muster(unit), from, hex, Gait::forced) &&
        (!battle.is_leader(piece) || battle.side(piece) != battle.side(unit))) {
      found.add(piece);
    }
  }
  return found;
}

PieceSet HexField::trampled(const Battle& battle, PieceId elephants) const {
  return blockers(battle, elephants, battle.at(elephants));
}

void HexField::extend_fall_back(const Battle& battle, PieceId unit, int owed, const Route& route,
                                Routes& next, Routes& ended) const {
  bool blocked = true;
  for (const Place hex : rear(battle.side(unit), route.to)) {
    if (!step_bar(battle.muster(unit), route.to, hex, Gait::forced) &&
        !occupant_bar(battle, unit, hex)) {
      blocked = false;
      const Route longer = extended(route, hex, treacherous(hex) ? 1 : 0);
      const bool ends = longer.length() == owed || battle.leader_at(hex) != PieceId::none;  // CH-34
      keep_safest(ends ? ended : next, longer);
    }
  }
  if (blocked) {
    Route halted = route;
    halted.shortfall = owed - route.length();
    halted.tramples = battle.troop(unit).elephants() && !blockers(battle, unit, route.to).empty();
    ended.push_back(halted);
  }
}

void HexField::fall_backs(const Battle& battle, PieceId unit, int owed, Routes& routes) const {
  Routes ended;
  spread_rearwards(battle.at(unit), [&](const Route& route, Routes& next) {
    extend_fall_back(battle, unit, owed, route, next, ended);
  });
  // As far as it can, and then with the least loss: elephants that trample lose nothing (CH-48).
  const auto cost = [](const Route& route) {
    return (2 * route.shortfall) - (route.tramples ? 1 : 0);
  };
  const int least = cost(*std::ranges::min_element(ended, {}, cost));
  routes.clear();
  for (const Route& route : ended) {
    if (cost(route) == least) {
      routes.push_back(route);
    }
  }
}

void HexField::extend_flight(const Battle& battle, PieceId leader, const Route& route, Routes& next,
                             Routes& ended) const {
  const Side side = battle.side(leader);
  for (const Place hex : rear(side, route.to)) {
    if (hex.y < 0 || hex.y >= map_->grid.rows()) {
      Route away = route;
      away.to = nowhere;
      keep_safest(ended, away);
    } else if (!step_bar(battle.muster(leader), route.to, hex, Gait::forced)) {
      const PieceId unit = battle.unit_at(hex);
      const bool enemy = unit != PieceId::none && battle.side(unit) != side;
      const int risk =
          (treacherous(hex) ? 1 : 0) + (enemy ? escape_dice(battle, unit, nullptr) : 0);
      const Route longer = extended(route, hex, risk);
      if (!occupant_bar(battle, leader, hex)) {
        keep_safest(ended, longer);
      }
      if (longer.length() < 3) {
        keep_safest(next, longer);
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
