#include "core/rules/odds/hex/hex_field.hpp"

#include "core/game/telling.hpp"
#include "core/rules/odds/action.hpp"
#include "core/rules/odds/hex/reach.hpp"

namespace acies::odds {
namespace {

/// How many steps in each of two directions make up the way between two hexes.
struct Steps {
  int first;
  int second;
};

/// The directions are hexsides of `from`, the second one or two further clockwise.
Steps steps_between(Pose from, Place to, int first_side, int second_side) {
  const Pose origin{{0, 0}, from.heading};
  const Place first = hex_towards(origin, first_side);
  const Place second = hex_towards(origin, second_side);
  const int across = to.x - from.at.x;
  const int down = to.y - from.at.y;
  return {(across * second.y) - (down * second.x), (first.x * down) - (first.y * across)};
}

/// How many hexsides to either hand of straight ahead a neighbouring hex lies.
int sides_off(Pose pose, Place hex) {
  int sides = 0;
  while (sides < 3 && hex_towards(pose, sides) != hex && hex_towards(pose, -sides) != hex) ++sides;
  return sides;
}

/// OD-15.
bool in_sight(const Battle& battle, PieceId shooter, PieceId target) {
  const bool from_hill =
      battle.ground(shooter) == Ground::hill || battle.ground(target) == Ground::hill;
  const auto blocks = [&](Place hex) {
    return battle.unit_at(hex) != PieceId::none ||
           blocks_sight(battle.field().ground(hex), from_hill);
  };
  const Pose from = battle.pose(shooter);
  int side = 0;
  Steps steps = steps_between(from, battle.at(target), 0, 1);
  while (steps.first < 1 || steps.second < 0) {
    ++side;
    steps = steps_between(from, battle.at(target), side, side + 1);
  }
  const int major = steps.first >= steps.second ? side : side + 1;
  const int minor = steps.first >= steps.second ? side + 1 : side;
  const Pose near{hex_towards(from, major), from.heading};
  const int range = steps.first + steps.second;
  if (range == 1) return true;
  if (range == 2)
    return !blocks(near.at) || (steps.second == 1 && !blocks(hex_towards(from, minor)));
  return !blocks(near.at) && !blocks(hex_towards(near, steps.second == 0 ? major : minor));
}

March standing(Pose pose, Bar stop = std::nullopt) {
  March march;
  march.path.push_back(pose);
  march.stop = stop;
  return march;
}

Place goal_of(const Battle& battle, PieceId unit, Action order) {
  return verb_of(order) == Verb::move ? order.place : battle.at(unit);
}

/// What is wrong with an order, its cost apart.
Bar order_bar(const Battle& battle, PieceId unit, Action order) {
  const Heading heading = heading_of(order);
  const bool facing = index(heading) < 24 && index(heading) % 4 == 0;
  const bool moves = verb_of(order) == Verb::move;
  if (!moves && verb_of(order) != Verb::face) {
    return Refusal{"On hexes, troops move from hex to hex.", "OD-10"};
  }
  if (!facing && !(moves && heading == Heading::none)) {
    return Refusal{"A unit faces one of the six sides of its hex.", "OD-4"};
  }
  if (!moves) {
    return heading == battle[unit].heading ? Refusal{"They already face that way.", "OD-10"}
                                           : Bar{};
  }
  if (order.place == battle.at(unit)) return Refusal{"They are there already.", "OD-10"};
  return entry_bar(battle, unit, order.place);
}

bool holds_lone_enemy(const Battle& battle, PieceId unit, Place hex) {
  for (const PieceId leader : battle.lone_leaders(opponent(battle.side(unit)))) {
    if (battle.at(leader) == hex) return true;
  }
  return false;
}

}  // namespace

Ground HexField::ground(Place at) const {
  return map_.grid.contains(at) ? ground_of(map_[at].terrain) : Ground::clear;
}

Bar HexField::room_bar(const Battle& battle, PieceId unit, Pose pose) const {
  return entry_bar(battle, unit, pose.at);
}

bool HexField::covers(const Troop& /*troop*/, Pose pose, Place point) const {
  return pose.at == point;
}

bool HexField::abreast(const Battle& battle, PieceId one, PieceId other) const {
  return battle[one].heading == battle[other].heading &&
         adjacent(battle.at(one), battle.at(other)) &&
         sides_off(battle.pose(one), battle.at(other)) % 3 != 0;
}

int HexField::pace() const { return 1; }

March HexField::march(const Battle& battle, PieceId unit, Action order) const {
  const Pose start = battle.pose(unit);
  if (const Bar bar = order_bar(battle, unit, order)) {
    March march = standing(start, bar);
    if (bar->rule == "OD-5") march.blocker = battle.unit_at(order.place);
    return march;
  }
  const Reach reach(battle, unit);
  const Place goal = goal_of(battle, unit, order);
  if (const auto arrival = reach.arrival(goal, heading_of(order))) return reach.march(*arrival);
  if (!reach.arrival(goal)) {
    return standing(start, Refusal{"They cannot get that far this turn.", "OD-10"});
  }
  if (battle.troop(unit).kind == Kind::chariots && heading_of(order) == turned(start.heading, 12)) {
    return standing(start, Refusal{"Chariots need a long turn to face about.", "OD-31"});
  }
  return standing(start, Refusal{"They have too little movement left to face that way.", "OD-10"});
}

bool HexField::can_move(const Battle& battle, PieceId unit) const { return battle.left(unit) > 0; }

void HexField::list_moves(const Battle& battle, PieceId unit, ActionList& actions) const {
  const Reach reach(battle, unit);
  for (const Place hex : reach.hexes()) actions.push_back(make_move(hex));
  for (const int turn : {4, -4, 8, -8, 12}) {
    const Heading heading = turned(battle[unit].heading, turn);
    if (reach.arrival(battle.at(unit), heading)) actions.push_back(make_face(heading));
  }
}

std::vector<Pose> HexField::destinations(const Battle& battle, PieceId unit,
                                         std::span<const Action> orders) const {
  const Reach reach(battle, unit);
  std::vector<Pose> poses;
  for (const Action order : orders) {
    poses.push_back(reach.arrival(goal_of(battle, unit, order), heading_of(order))->pose);
  }
  return poses;
}

March HexField::advance(const Battle& battle, PieceId unit, PieceId /*fallen*/,
                        Place vacated) const {
  March march = standing(battle.pose(unit));
  march.path.push_back({vacated, battle[unit].heading});
  return march;
}

March HexField::flight(const Battle& battle, PieceId unit) const {
  March march = standing(battle.pose(unit));
  const Heading home = battle.home(battle.side(unit));
  if (march.end().heading != home) march.path.push_back({battle.at(unit), home});
  const auto step = [&] {
    for (const int side : {0, 1, -1}) {
      const Place hex = hex_towards(march.end(), side);
      const int cost = cost_of(ground(hex));
      // OD-11: the first step is never too dear.
      if (march.cost > 0 && march.cost + cost > battle.troop(unit).move) continue;
      march.departs = side == 0 && !map_.grid.contains(hex);
      if (march.departs ||
          (!entry_bar(battle, unit, hex) && !holds_lone_enemy(battle, unit, hex))) {
        march.cost += cost;
        if (!march.departs) march.path.push_back({hex, home});
        return !march.departs;
      }
    }
    return false;
  };
  while (step()) {
  }
  return march;
}

int HexField::from_home(const Battle& battle, PieceId unit) const {
  const int row = map_.grid.row(battle.at(unit));
  return battle.home(battle.side(unit)) == Heading::north ? row : map_.grid.rows() - 1 - row;
}

bool HexField::in_contact(const Battle& battle, PieceId unit, PieceId enemy) const {
  return adjacent(battle.at(unit), battle.at(enemy)) &&
         sides_off(battle.pose(unit), battle.at(enemy)) <= 1;
}

Aspect HexField::aspect(const Battle& battle, PieceId attacker, PieceId defender) const {
  const int sides = sides_off(battle.pose(defender), battle.at(attacker));
  if (sides <= 1 || battle.troop(defender).camp()) return Aspect::front;
  return sides == 2 ? Aspect::flank : Aspect::rear;
}

Aim HexField::aim(const Battle& battle, PieceId shooter, PieceId target) const {
  const int range = distance(battle.at(shooter), battle.at(target));
  if (range < 1 || range > 3) return {.range = range};
  const Steps steps = steps_between(battle.pose(shooter), battle.at(target), -1, 1);
  return {.range = range,
          .in_arc = battle.troop(shooter).camp() || (steps.first >= 0 && steps.second >= 0),
          .in_sight = in_sight(battle, shooter, target)};
}

bool HexField::adjacent(Place one, Place other) const { return distance(one, other) == 1; }

RuleId HexField::rule(RuleId on_hexes, RuleId /*on_table*/) const { return on_hexes; }

std::string HexField::paces(int number) const { return counted(number, "hex"); }

}  // namespace acies::odds
