#include "core/rules/odds/hex/hex_field.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "core/game/telling.hpp"
#include "core/rules/odds/action.hpp"
#include "core/rules/odds/hex/listing.hpp"
#include "core/rules/odds/hex/reach.hpp"

namespace acies::odds {
namespace {

/// How many steps in each of two directions make up the way between two hexes.
struct Steps {
  int first;
  int second;
};

/// The directions are hexsides of `from`, the second one or two further clockwise.
constexpr Steps steps_between(Pose from, Place to, int first_side, int second_side) {
  const Pose origin{{0, 0}, from.heading};
  const Place first = hex_towards(origin, first_side);
  const Place second = hex_towards(origin, second_side);
  const int across = to.x - from.at.x;
  const int down = to.y - from.at.y;
  return {(across * second.y) - (down * second.x), (first.x * down) - (first.y * across)};
}

/// How one hex lies from another that is three or fewer away.
struct Lie {
  int range = 4;
  std::size_t side = 0;  ///< Of a neighbour.
  unsigned arcs = 0;     ///< A bit for each hexside that has it in its arc (OD-14).
  /// The steps to the hexes that can block the sight of it (OD-15). They may be the same.
  std::array<Place, 2> between{};
  bool by_both = false;  ///< The line runs between those two, so one alone does not block it.
};

constexpr Lie work_out_lie(Place to) {
  Lie lie{.range = distance({0, 0}, to)};
  for (int side = 0; side < 6; ++side) {
    const Pose from{{0, 0}, static_cast<Heading>(4 * side)};
    const Steps arc = steps_between(from, to, -1, 1);
    if (arc.first >= 0 && arc.second >= 0) lie.arcs |= 1U << hexside(from.heading);
    const Steps steps = steps_between(from, to, 0, 1);
    if (steps.first < 1 || steps.second < 0) continue;
    const int major = steps.first >= steps.second ? 0 : 1;
    const int minor = steps.second == 0 ? 0 : 1 - major;
    const Pose near{hex_towards(from, major), from.heading};
    lie.side = hexside(from.heading);
    lie.by_both = lie.range == 2;
    lie.between = {near.at, hex_towards(lie.by_both ? from : near, minor)};
  }
  return lie;
}

constexpr auto lies = [] {
  std::array<std::array<Lie, 7>, 7> all{};
  for (std::size_t across = 0; across < 7; ++across) {
    for (std::size_t down = 0; down < 7; ++down) {
      all[across][down] =
          work_out_lie(place(static_cast<int>(across) - 3, static_cast<int>(down) - 3));
    }
  }
  return all;
}();

constexpr Lie far_off{};

const Lie& lie_of(Place from, Place to) {
  const auto across = static_cast<unsigned>(to.x - from.x + 3);
  const auto down = static_cast<unsigned>(to.y - from.y + 3);
  return across < 7 && down < 7 ? lies[across][down] : far_off;
}

/// How many hexsides to either hand of straight ahead a neighbouring hex lies.
int sides_off(Pose pose, Place hex) {
  const Lie& lie = lie_of(pose.at, hex);
  const int apart = std::abs(static_cast<int>(lie.side) - static_cast<int>(hexside(pose.heading)));
  return lie.range == 1 ? std::min(apart, 6 - apart) : 3;
}

bool in_arc(const Battle& battle, PieceId shooter, const Lie& lie) {
  return ((lie.arcs >> hexside(battle[shooter].heading)) & 1U) != 0 || battle.troop(shooter).camp();
}

/// OD-15.
bool in_sight(const Battle& battle, Place from, Place to, const Lie& lie) {
  if (lie.range == 1) return true;
  const auto ground = [&](Place hex) { return battle.setup().chart.ground[Chart::cell(hex)]; };
  const bool from_hill = ground(from) == Ground::hill || ground(to) == Ground::hill;
  const Place one = place(from.x + lie.between[0].x, from.y + lie.between[0].y);
  const Place other = place(from.x + lie.between[1].x, from.y + lie.between[1].y);
  int first = blocks_sight(ground(one), from_hill) ? 1 : 0;
  int second = blocks_sight(ground(other), from_hill) ? 1 : 0;
  for (const PieceId unit : battle.units()) {
    const auto at = std::bit_cast<std::uint32_t>(battle.at(unit));
    first += at == std::bit_cast<std::uint32_t>(one) ? 1 : 0;
    second += at == std::bit_cast<std::uint32_t>(other) ? 1 : 0;
  }
  return lie.by_both ? first == 0 || second == 0 : first + second == 0;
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

/// The best way to face about on the spot, as `Reach` would give it, if it takes one turn or two.
std::optional<March> plain_turn(const Battle& battle, PieceId unit, Heading heading) {
  const Pose start = battle.pose(unit);
  const auto turns_to_it = [&](std::size_t side) {
    return std::ranges::count(options_of(battle, unit)[side].turns, hexside(heading)) > 0;
  };
  std::optional<March> way = standing(start);
  if (!turns_to_it(hexside(start.heading))) {
    const auto& turns = options_of(battle, unit)[hexside(start.heading)].turns;
    const auto first = std::ranges::find_if(turns, turns_to_it);
    if (first == turns.end()) return std::nullopt;
    way->path.push_back({start.at, static_cast<Heading>(4 * *first)});
  }
  way->cost = static_cast<int>(way->path.size());
  if (way->cost > battle.left(unit)) return std::nullopt;
  way->path.push_back({start.at, heading});
  take_captives(battle, unit, *way);
  return way;
}

bool holds_lone_enemy(const Battle& battle, PieceId unit, Place hex) {
  for (const PieceId leader : battle.lone_leaders(opponent(battle.side(unit)))) {
    if (battle.at(leader) == hex) return true;
  }
  return false;
}

}  // namespace

Ground HexField::ground(Place at) const {
  return map_.grid.contains(at) ? chart_.ground[Chart::cell(at)] : Ground::clear;
}

Bar HexField::room_bar(const Battle& battle, PieceId unit, Pose pose) const {
  return entry_bar(battle, unit, pose.at);
}

bool HexField::covers(const Troop& /*troop*/, Pose pose, Place point) const {
  return pose.at == point;
}

bool HexField::abreast(const Battle& battle, PieceId one, PieceId other) const {
  return battle[one].heading == battle[other].heading &&
         sides_off(battle.pose(one), battle.at(other)) % 3 != 0;
}

int HexField::pace() const { return 1; }

March HexField::march(const Battle& battle, PieceId unit, Action order) const {
  if (order == make_move(order.place) && map_.grid.contains(order.place)) {
    if (const std::optional<March> way = plain_way(battle, unit, order.place)) return *way;
  }
  const Pose start = battle.pose(unit);
  if (const Bar bar = order_bar(battle, unit, order)) {
    March march = standing(start, bar);
    if (bar->rule == "OD-5") march.blocker = battle.unit_at(order.place);
    return march;
  }
  if (verb_of(order) == Verb::face) {
    if (const std::optional<March> way = plain_turn(battle, unit, heading_of(order))) return *way;
  }
  const Place goal = goal_of(battle, unit, order);
  const Reach reach(battle, unit, {goal, heading_of(order)});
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
  list_hexes(battle, unit, actions);
  list_faces(battle, unit, actions);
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
  return sides_off(battle.pose(unit), battle.at(enemy)) <= 1;
}

Aspect HexField::aspect(const Battle& battle, PieceId attacker, PieceId defender) const {
  const int sides = sides_off(battle.pose(defender), battle.at(attacker));
  if (sides <= 1 || battle.troop(defender).camp()) return Aspect::front;
  return sides == 2 ? Aspect::flank : Aspect::rear;
}

Aim HexField::aim(const Battle& battle, PieceId shooter, PieceId target) const {
  const int range = distance(battle.at(shooter), battle.at(target));
  if (range < 1 || range > 3) return {.range = range};
  const Lie& lie = lie_of(battle.at(shooter), battle.at(target));
  return {.range = range,
          .in_arc = in_arc(battle, shooter, lie),
          .in_sight = in_sight(battle, battle.at(shooter), battle.at(target), lie)};
}

int HexField::clear_range(const Battle& battle, PieceId shooter, PieceId target, int most) const {
  const Lie& lie = lie_of(battle.at(shooter), battle.at(target));
  const bool clear = lie.range <= most && in_arc(battle, shooter, lie) &&
                     in_sight(battle, battle.at(shooter), battle.at(target), lie);
  return clear ? lie.range : 0;
}

PieceSet HexField::around(const Battle& battle, PieceId unit, PieceSet among, int range) const {
  // Hexes within a range, and some beyond it, are inside this circle.
  const Place from = battle.at(unit);
  return those_of(among, [&](PieceId other) {
    const int across = battle.at(other).x - from.x;
    const int down = battle.at(other).y - from.y;
    return (across * (across + down)) + (down * down) <= range * range;
  });
}

bool HexField::adjacent(Place one, Place other) const { return distance(one, other) == 1; }

RuleId HexField::rule(RuleId on_hexes, RuleId /*on_table*/) const { return on_hexes; }

std::string HexField::paces(int number) const { return counted(number, "hex"); }

}  // namespace acies::odds
