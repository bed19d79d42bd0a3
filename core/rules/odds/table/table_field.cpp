#include "core/rules/odds/table/table_field.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/rules/odds/action.hpp"
#include "core/rules/odds/planning/planning.hpp"
#include "core/rules/odds/table/marcher.hpp"

namespace acies::odds {
namespace {

using Cause = Marcher::Cause;

/// From centre to centre (OT-10).
bool in_sight(const Battle& battle, PieceId shooter, PieceId target) {
  const Place from = battle.at(shooter);
  const Place to = battle.at(target);
  const Quad line = Quad::line(from, to);
  const Box box = Box::around(line);
  for (const PieceId other : battle.units()) {
    const Place at = battle.at(other);
    const bool near = at.x > box.west - base_width && at.x < box.east + base_width &&
                      at.y > box.north - base_width && at.y < box.south + base_width;
    if (near && other != shooter && other != target && meet(line, base_of(battle, other).core())) {
      return false;
    }
  }
  const TableMap& map = battle.setup().table;
  const bool from_hill =
      battle.ground(shooter) == Ground::hill || battle.ground(target) == Ground::hill;
  const Box squares = squares_under(map, box);
  for (int row = squares.north; row <= squares.south; ++row) {
    for (int column = squares.west; column <= squares.east; ++column) {
      const auto holds = [&](Place at) {
        return at.x / base_width == column && at.y / base_width == row;
      };
      if (blocks_sight(ground_of(map.square(column, row)), from_hill) && !holds(from) &&
          !holds(to) && meet(line, square_shape(column, row))) {
        return false;
      }
    }
  }
  return true;
}

/// What is wrong with an order, whatever lies in its way.
Bar order_bar(Action order) {
  if (verb_of(order) == Verb::about) return std::nullopt;
  if (verb_of(order) != Verb::march || order.value < 0 || order == make_march(0, 0)) {
    return Refusal{"On a table, troops go forward, wheel or turn about.", "OT-7"};
  }
  if (order.value % stride != 0) return Refusal{"Troops move by whole millimetres.", "OT-7"};
  if (std::abs(wheel_of(order)) > max_wheel) {
    return Refusal{"One wheel is a full circle at most.", "OT-7"};
  }
  return std::nullopt;
}

}  // namespace

Ground TableField::ground(Place at) const { return ground_of(map_.terrain(at)); }

Bar TableField::room_bar(const Battle& battle, PieceId unit, Pose pose) const {
  if (pose.at.y <= 0 || pose.at.y >= map_.depth || !map_.contains(pose.at)) {
    return Refusal{"That is off the field.", "OT-6"};
  }
  // Only flight can have left a base over its home edge.
  Marcher marcher(battle, unit, Cause::flight);
  marcher.stand(pose);
  return marcher.march().stop;
}

bool TableField::covers(const Troop& troop, Pose pose, Place point) const {
  return squared_distance(pose.at, point) < squared(base_width) &&
         meet(Base{pose, troop.half_depth()}.outline(), Quad::point(point));
}

bool TableField::abreast(const Battle& battle, PieceId one, PieceId other) const {
  const Bearing seen = bearing(battle.pose(one), battle.at(other));
  return battle[one].heading == battle[other].heading &&
         std::abs(seen.ahead) <= Wide{unity} * base_width * 3 / 8 &&
         std::abs(seen.right) <= Wide{unity} * base_width * 3 / 2;
}

int TableField::pace() const { return base_width; }

March TableField::march(const Battle& battle, PieceId unit, Action order) const {
  Marcher marcher(battle, unit, Cause::order);
  if (const Bar bar = order_bar(order)) {
    marcher.stop(*bar);
  } else if (verb_of(order) == Verb::about) {
    marcher.about();
  } else {
    marcher.wheel(wheel_of(order));
    marcher.forward(order.value);
  }
  return marcher.march();
}

bool TableField::can_move(const Battle& battle, PieceId unit) const {
  if (battle.left(unit) >= base_width && battle.troop(unit).kind != Kind::chariots) return true;
  const std::array least{make_march(0, stride), make_march(1, 0), make_march(-1, 0)};
  return std::ranges::any_of(least, [&](Action order) { return !march(battle, unit, order).stop; });
}

void TableField::list_moves(const Battle& battle, PieceId unit, ActionList& actions) const {
  list_table_moves(battle, unit, actions);
}

std::vector<Pose> TableField::destinations(const Battle& battle, PieceId unit,
                                           std::span<const Action> orders) const {
  std::vector<Pose> poses;
  for (const Action order : orders) {
    Base base = base_of(battle, unit);
    if (verb_of(order) == Verb::about) {
      base.pose.heading = turned(base.pose.heading, 12);
    } else {
      for (int step = 0; step < std::abs(wheel_of(order)); ++step) {
        base = base.wheeled(wheel_of(order) < 0 ? -1 : 1);
      }
      base.pose.at = point_at(base.pose, 0, order.value);
    }
    poses.push_back(base.pose);
  }
  return poses;
}

March TableField::advance(const Battle& battle, PieceId unit, PieceId fallen,
                          Place /*vacated*/) const {
  Marcher marcher(battle, unit, Cause::advance);
  for (const PieceId enemy : battle.enemies(unit)) {
    if (in_contact(battle, unit, enemy)) {
      marcher.stop({"Another enemy is still touching their front.", "OT-12"});
    }
  }
  marcher.forward(2 * battle.troop(fallen).half_depth());
  return marcher.march();
}

March TableField::flight(const Battle& battle, PieceId unit) const {
  Marcher marcher(battle, unit, Cause::flight);
  marcher.stand({battle.at(unit), battle.home(battle.side(unit))});
  marcher.forward(battle.left(unit));
  return marcher.march();
}

int TableField::from_home(const Battle& battle, PieceId unit) const {
  const int down = battle.at(unit).y;
  return battle.home(battle.side(unit)) == Heading::north ? down : map_.depth - down;
}

bool TableField::in_contact(const Battle& battle, PieceId unit, PieceId enemy) const {
  return base_of(battle, unit).in_contact_with(base_of(battle, enemy));
}

Aspect TableField::aspect(const Battle& battle, PieceId attacker, PieceId defender) const {
  if (battle.troop(defender).camp()) return Aspect::front;
  return base_of(battle, attacker).aspect_on(base_of(battle, defender));
}

Aim TableField::aim(const Battle& battle, PieceId shooter, PieceId target) const {
  const Wide apart = squared_distance(battle.at(shooter), battle.at(target));
  if (apart > squared(3 * base_width)) return {.range = 1 + (square_root(apart - 1) / base_width)};
  const bool camp = battle.troop(shooter).camp();
  if (in_contact(battle, shooter, target) || (camp && in_contact(battle, target, shooter))) {
    return {.range = 1, .in_arc = true, .in_sight = true};
  }
  const Bearing seen = bearing(battle.pose(shooter), battle.at(target));
  return {.range = 1 + (square_root(apart - 1) / base_width),
          .in_arc = camp || (seen.ahead > 0 && squared(seen.right) <= 3 * squared(seen.ahead)),
          .in_sight = in_sight(battle, shooter, target)};
}

bool TableField::adjacent(Place one, Place other) const {
  return squared_distance(one, other) <= squared(600);
}

RuleId TableField::rule(RuleId /*on_hexes*/, RuleId on_table) const { return on_table; }

std::string TableField::paces(int number) const { return map_.measure.text(number * base_width); }

}  // namespace acies::odds
