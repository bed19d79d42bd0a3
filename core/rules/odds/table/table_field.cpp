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
  const Place middle = place((from.x + to.x) / 2, (from.y + to.y) / 2);
  const Place way = way_between(from, to);
  // The length of the line, or a little more.
  const int length = std::max(std::abs(way.x), std::abs(way.y)) +
                     (std::min(std::abs(way.x), std::abs(way.y)) / 2) + 2;
  PieceSet near = those_of(battle.units(), [&](PieceId other) {
    return squared_distance(middle, battle.at(other)) <= squared((length / 2) + base_radius);
  });
  near.remove(shooter);
  near.remove(target);
  for (const PieceId other : near) {
    if (touches(base_of(battle, other).core_block(), line)) return false;
  }
  const Squares& squares = battle.setup().squares;
  const bool from_hill = squares.ground(from) == Ground::hill || squares.ground(to) == Ground::hill;
  return !squares.opaque[from_hill ? 1 : 0].any(
      Box::around(from, to, 0, 0), [&](const Block& square) {
        const auto holds = [&](Place at) {
          return at.x / base_width == square.at.x / base_width &&
                 at.y / base_width == square.at.y / base_width;
        };
        return !holds(from) && !holds(to) && touches(square, line);
      });
}

/// Contact is range 1, in arc and in sight, wherever the centres are.
bool point_blank(const Battle& battle, PieceId shooter, PieceId target) {
  const Base own = base_of(battle, shooter);
  const Base theirs = base_of(battle, target);
  return own.in_contact_with(theirs) ||
         (battle.troop(shooter).camp() && theirs.in_contact_with(own));
}

bool in_arc(const Battle& battle, PieceId shooter, PieceId target) {
  const Bearing seen = bearing(battle.pose(shooter), battle.at(target));
  return (seen.ahead > 0 && squared(seen.right) <= 3 * squared(seen.ahead)) ||
         battle.troop(shooter).camp();
}

int range_at(Wide apart) { return 1 + (square_root(apart - 1) / base_width); }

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

Ground TableField::ground(Place at) const { return squares_.ground(at); }

Bar TableField::room_bar(const Battle& battle, PieceId unit, Pose pose) const {
  if (pose.at.y <= 0 || pose.at.y >= map_.depth || !map_.contains(pose.at)) {
    return Refusal{"That is off the field.", "OT-6"};
  }
  // Only flight can have left a base over its home edge.
  return Surroundings(battle, unit, pose.at, 0, true)
      .hindrance({pose, battle.troop(unit).half_depth()})
      .bar;
}

bool TableField::covers(const Troop& troop, Pose pose, Place point) const {
  return squared_distance(pose.at, point) < squared(base_width) &&
         touches(Base{pose, troop.half_depth()}.outline_block(), Quad::point(point));
}

bool TableField::abreast(const Battle& battle, PieceId one, PieceId other) const {
  const Bearing seen = bearing(battle.pose(one), battle.at(other));
  return battle[one].heading == battle[other].heading &&
         std::abs(seen.ahead) <= Wide{unity} * base_width * 3 / 8 &&
         std::abs(seen.right) <= Wide{unity} * base_width * 3 / 2;
}

int TableField::pace() const { return base_width; }

March TableField::march(const Battle& battle, PieceId unit, Action order) const {
  // A step of a wheel takes a base less far than it costs. The step that is not paid for is tried.
  const int asked =
      verb_of(order) == Verb::march ? (std::abs(wheel_of(order)) * wheel_cost) + order.value : 0;
  Marcher marcher(battle, unit, Cause::order, std::clamp(asked, 0, battle.left(unit) + wheel_cost));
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
  if (can_face_about(battle, unit)) return true;
  const int left = battle.left(unit);
  if (left < stride) return false;
  const Base base = base_of(battle, unit);
  const Surroundings near(battle, unit, base.pose.at, wheel_cost);
  return (near.paid_run(base, stride, left).length > 0 && near.fits(base.advanced(stride))) ||
         (left >= wheel_cost && (near.fits(base.wheeled(1)) || near.fits(base.wheeled(-1))));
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
  Marcher marcher(battle, unit, Cause::advance, base_width);
  for (const PieceId enemy : battle.enemies(unit)) {
    if (in_contact(battle, unit, enemy)) {
      marcher.stop({"Another enemy is still touching their front.", "OT-12"});
    }
  }
  marcher.forward(2 * battle.troop(fallen).half_depth());
  return marcher.march();
}

March TableField::flight(const Battle& battle, PieceId unit) const {
  Marcher marcher(battle, unit, Cause::flight, battle.left(unit));
  marcher.face(battle.home(battle.side(unit)));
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
  if (apart > squared(3 * base_width)) return {.range = range_at(apart)};
  if (point_blank(battle, shooter, target)) return {.range = 1, .in_arc = true, .in_sight = true};
  return {.range = range_at(apart),
          .in_arc = in_arc(battle, shooter, target),
          .in_sight = in_sight(battle, shooter, target)};
}

int TableField::clear_range(const Battle& battle, PieceId shooter, PieceId target, int most) const {
  const Wide apart = squared_distance(battle.at(shooter), battle.at(target));
  if (most > 0 && adjacent(battle.at(shooter), battle.at(target)) &&
      point_blank(battle, shooter, target))
    return 1;
  const bool clear = apart <= squared(most * base_width) && in_arc(battle, shooter, target) &&
                     in_sight(battle, shooter, target);
  return clear ? range_at(apart) : 0;
}

PieceSet TableField::around(const Battle& battle, PieceId unit, PieceSet among, int range) const {
  const Place from = battle.at(unit);
  const Wide most = squared(std::max(600, range * base_width));
  return those_of(among,
                  [&](PieceId other) { return squared_distance(from, battle.at(other)) <= most; });
}

bool TableField::adjacent(Place one, Place other) const {
  return squared_distance(one, other) <= squared(600);
}

RuleId TableField::rule(RuleId /*on_hexes*/, RuleId on_table) const { return on_table; }

std::string TableField::paces(int number) const { return map_.measure.text(number * base_width); }

}  // namespace acies::odds
