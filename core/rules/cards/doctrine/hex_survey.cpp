#include "core/rules/cards/doctrine/hex_survey.hpp"

#include <algorithm>

#include "core/rules/cards/movement.hpp"

namespace acies::cards::doctrine {

HexSurvey::HexSurvey(const Battle& battle, const Doctrine& doctrine)
    : Survey(battle, doctrine), map_(&battle.setup().map) {
  spend(20);
}

bool HexSurvey::shuns(const Troop& troop, Place hex) const {
  return terrain(hex) == Terrain::broken && troop.horse() && battle().switches().no_horse_in_broken;
}

bool HexSurvey::can_stand(const Post& post, Place hex) const {
  if (!map_->grid.contains(hex)) return false;
  const PieceId other = occupant(hex);
  if (other != PieceId::none && other != post.unit && !lone_leaders(post.muster->side).has(other)) {
    return false;
  }
  const Side coast = battle().switches().coast;
  switch (terrain(hex)) {
    case Terrain::water:
    case Terrain::steep:
    case Terrain::sea:
      return false;
    case Terrain::coastline:
      return coast == Side::nobody || coast == post.muster->side;
    default:
      return !shuns(post.troop(), hex);
  }
}

int HexSurvey::room(const Post& post, Place from, int wanted) const {
  const bool south =
      battle().setup().words.sides[index(post.muster->side)].edge == SideInfo::Edge::south;
  int most = 0;
  for (const Direction way : {Direction::south_west, Direction::south_east}) {
    const Place hex = neighbour(from, south ? way : opposite(way));
    if (most < wanted && can_stand(post, hex))
      most = std::max(most, 1 + room(post, hex, wanted - 1));
  }
  return most;
}

Cover HexSurvey::cover(const Troop& troop, Place hex) const {
  switch (terrain(hex)) {
    case Terrain::forest:
    case Terrain::ford:
    case Terrain::marsh:
    case Terrain::broken:
      return {2, 2};
    case Terrain::hill:
      return {troop.foot() ? 3 : 2, 2};
    case Terrain::coastline:
      return battle().switches().coast == Side::nobody ? Cover{} : Cover{3, 3};
    case Terrain::camp:
      return {troop.dice - 1, 3};
    default:
      return {};
  }
}

void HexSurvey::look_at_enemy(Post& post) const {
  const Place at = post.pose.at;
  const Reach own = reach(post.unit);
  const bool shoots = stands_off(post);
  PieceSet strikers;
  PieceSet shooters;
  PieceSet prey;
  PieceSet marks;
  post.nearest = PieceId::none;
  int least = 0;
  for (const PieceId enemy : units(opponent(post.muster->side))) {
    const int apart = distance(at, battle().at(enemy));
    const auto when = [enemy](bool holds) { return holds ? only(enemy) : PieceSet{}; };
    strikers = strikers | when(apart <= reach(enemy).move + 1);
    shooters = shooters | when(apart <= reach(enemy).range);
    prey = prey | when(apart <= own.move + 1);
    marks = marks | when(apart <= own.range);
    if (post.nearest != PieceId::none && apart >= least) continue;
    const int way = shoots ? apart : battle().field().march(at, battle().at(enemy));
    if (post.nearest == PieceId::none || way < least) {
      post.nearest = enemy;
      least = way;
    }
  }
  post.strikers = strikers;
  post.shooters = shooters;
  post.prey = prey;
  post.marks = marks;
  post.to_go = 100 * std::max(0, least - (shoots ? own.range : 1));
}

void HexSurvey::locate(Post& post) {
  spend(3);
  const Place at = post.pose.at;
  const Side side = post.muster->side;
  const PieceSet own = (units(side) | lone_leaders(side)) - only(post.unit);
  post.friends = {};
  for (const Direction direction : directions) {
    const PieceId other = occupant(neighbour(at, direction));
    if (own.has(other)) post.friends.add(other);
  }
  post.afloat = terrain(at) == Terrain::sea;
  post.cover = cover(post.troop(), at);
  look_at_enemy(post);
  const int retreat = post.troop().retreat;
  const int free = (post.strikers | post.shooters).empty() ? retreat : room(post, at, retreat);
  post.toll = retreat - free;
  post.hemmed = free == 0;
}

bool HexSurvey::keeps_up(PieceId other, Pose from, Pose to) const {
  return battle().turn.ordered.has(other) && distance(from.at, to.at) <= reach(other).move;
}

bool HexSurvey::closes_with(PieceId unit, PieceSet enemies) const {
  for (const PieceId enemy : enemies) {
    if (distance(battle().at(unit), battle().at(enemy)) <= reach(unit).move + 1) return true;
  }
  return false;
}

PieceSet HexSurvey::hindered(const Post& post) const {
  PieceSet found;
  for (const Side side : {Side::first, Side::second}) {
    const bool south = battle().setup().words.sides[index(side)].edge == SideInfo::Edge::south;
    for (const Direction way : {Direction::south_west, Direction::south_east}) {
      const PieceId other = occupant(neighbour(post.pose.at, south ? opposite(way) : way));
      if (other != post.unit && units(side).has(other)) found.add(other);
    }
  }
  return found;
}

std::optional<Onset> HexSurvey::onset(const Post& from, const Post& to) {
  if (to.afloat || from.muster->ship_machine || shuns(from.troop(), to.pose.at)) return {};
  const Field& field = battle().field();
  const Place start = from.pose.at;
  if (!from.afloat && distance(start, to.pose.at) == 1 && field.march(start, to.pose.at) == 1) {
    return Onset{.cover = from.cover};
  }
  const int move = from.afloat ? 1 : reach(from.unit).move;
  for (const Direction direction : directions) {
    const Place hex = neighbour(to.pose.at, direction);
    if (distance(start, hex) > move) continue;
    const bool vacated = hex == battle().at(to.unit) && terrain(hex) == Terrain::clear;
    if ((vacated || can_stand(from, hex)) && field.march(start, hex) <= move &&
        field.march(hex, to.pose.at) == 1) {
      return Onset{.cover = cover(from.troop(), hex)};
    }
  }
  return {};
}

/// Whether some shortest way between two hexes is empty, which is nearly a line of sight.
bool HexSurvey::open_line(const Post& shooter, Place from, Place to) const {
  const int apart = distance(from, to);
  return apart == 1 || std::ranges::any_of(directions, [&](Direction direction) {
           const Place hex = neighbour(from, direction);
           if (distance(hex, to) >= apart || terrain(hex) == Terrain::forest) return false;
           return (occupant(hex) == PieceId::none || occupant(hex) == shooter.unit) &&
                  open_line(shooter, hex, to);
         });
}

bool HexSurvey::in_view(const Post& from, const Post& to) const {
  const auto rowed = [](const Post& post) {
    return post.muster->ship_machine || post.muster->ship_archer;
  };
  const bool wading = from.muster->ship_archer && terrain(from.pose.at) == Terrain::coastline;
  return (!from.afloat || rowed(from)) && !(to.afloat && rowed(to)) && !wading &&
         distance(from.pose.at, battle().at(from.nearest)) > 1 &&
         distance(from.pose.at, to.pose.at) > 1 &&
         (from.troop().machines() || open_line(from, from.pose.at, to.pose.at));
}

PieceSet HexSurvey::contacts(PieceId unit, Pose pose) const {
  PieceSet found;
  if (terrain(pose.at) == Terrain::sea) return found;
  const PieceSet enemies = battle().setup().army[index(opponent(battle().side(unit)))];
  for (const Direction direction : directions) {
    const Place hex = neighbour(pose.at, direction);
    if (enemies.has(occupant(hex)) && battle().field().march(pose.at, hex) == 1 &&
        !shuns(battle().troop(unit), hex)) {
      found.add(occupant(hex));
    }
  }
  return found;
}

void HexSurvey::add_moves(const Battle& ordered, PieceId piece, bool thorough, Options& options) {
  Routes routes;
  ordered.field().moves(ordered, piece, pace_of(ordered, piece), routes);
  spend(8);
  const bool leader = battle().is_leader(piece);
  const bool arrives = battle().in_reserve(piece);
  const Troop& troop = battle().troop(piece);
  // At a glance, a fast unit's moves that start no fight are only sampled.
  constexpr std::size_t sample = 6;
  const bool all = thorough || leader || troop.warband();
  const std::size_t stride = all ? 1 : 1 + (routes.size() / (sample + 1));
  std::size_t quiet = 0;
  for (const Route& route : routes) {
    Option option{.action = make(Verb::move, route.to),
                  .pose = {route.to},
                  .host = occupant(route.to),
                  .risk = route.risk,
                  .battles = !leader && !arrives};
    if (option.battles) {
      const Terrain ground = terrain(route.to);
      const bool tangled = (ground == Terrain::forest && !troop.light_foot() && !troop.warband()) ||
                           (ground == Terrain::broken && !troop.foot());
      option.battles = !tangled && has_breath(ordered, troop, route.length());
      option.contacts = contacts(piece, option.pose);
      option.charge = troop.warband() && route.length() > troop.move;
    }
    if (option.contacts.empty() && (option.charge || (!arrives && ++quiet % stride != 0))) continue;
    if ((option.charge || arrives) && ordered.moving() && route_bar(ordered, piece, route))
      continue;
    options.push_back(option);
  }
}

}  // namespace acies::cards::doctrine
