// The choice of table moves that is listed: a fan of wheels, and a few lengths along each.
#include <algorithm>
#include <cstdlib>

#include "core/rules/odds/planning/planning.hpp"
#include "core/rules/odds/planning/trial.hpp"

namespace acies::odds {
namespace {

/// The wheels after which plain advances are listed, in steps to either side.
constexpr bool is_main(int steps) { return steps <= 4 || steps == 6 || steps == 8; }

/// Whether an enemy lies near enough to the line of march to be met within `length`.
bool enemy_ahead(const Battle& battle, PieceId unit, Pose pose, int length) {
  constexpr int berth = 500;
  for (const PieceId enemy : battle.enemies(unit)) {
    const Bearing way = bearing(pose, battle.at(enemy));
    if (std::abs(way.right) <= Wide{berth} * unity && way.ahead > 0 &&
        way.ahead <= Wide{length + berth} * unity) {
      return true;
    }
  }
  return false;
}

bool meets_enemy(const Battle& battle, PieceId unit, Pose pose) {
  const Base base{pose, battle.troop(unit).half_depth()};
  for (const PieceId enemy : battle.enemies(unit)) {
    if (base.in_contact_with(base_of(battle, enemy))) return true;
  }
  return false;
}

/// Lists the moves that begin with a legal wheel, which leaves the unit on `base`.
void list_ray(const Battle& battle, PieceId unit, int wheel, const Base& base,
              ActionList& actions) {
  ShortList<int, 2 * max_pieces> lengths;
  const auto add = [&](int length) {
    if (lengths.contains(length)) return;
    lengths.push_back(length);
    if (wheel != 0 || length > 0) actions.push_back(make_march(wheel, length));
  };
  add(0);
  const int steps = std::abs(wheel);
  const int allowance = battle.left(unit) - (steps * wheel_cost);
  if (allowance < stride || !(is_main(steps) || enemy_ahead(battle, unit, base.pose, allowance))) {
    return;
  }
  const March longest = battle.field().march(battle, unit, make_march(wheel, allowance));
  if (is_main(steps) || meets_enemy(battle, unit, longest.end())) add(longest.length);
  if (!is_main(steps)) return;
  const int interval = wheel == 0 ? base_width / 2 : base_width;
  for (int length = interval; length < longest.length; length += interval) add(length);
  // Just clear of a line, so as to wheel.
  if (wheel == 0 && 2 * base.half_depth < longest.length) add(2 * base.half_depth);
  for (const PieceId other : battle.units(battle.side(unit))) {
    if (other == unit || battle.pose(other).heading != base.pose.heading) continue;
    const Bearing way = bearing(base.pose, battle.at(other));
    const int level = rounded(way.ahead) + battle.troop(other).half_depth() - base.half_depth;
    const int length = (level + (stride / 2)) / stride * stride;
    if (std::abs(way.right) <= Wide{2 * base_width} * unity && length > 0 &&
        length < longest.length) {
      add(length);
    }
  }
}

}  // namespace

void list_table_moves(const Battle& battle, PieceId unit, ActionList& actions) {
  const Field& field = battle.field();
  list_ray(battle, unit, 0, base_of(battle, unit), actions);
  for (const int way : {-1, 1}) {
    const int widest = std::abs(field.march(battle, unit, make_march(11 * way, 0)).wheel);
    Base base = base_of(battle, unit);
    for (int steps = 1; steps <= widest; ++steps) {
      base = base.wheeled(way);
      list_ray(battle, unit, steps * way, base, actions);
    }
  }
  if (!field.march(battle, unit, make(Verb::about)).stop) actions.push_back(make(Verb::about));
}

}  // namespace acies::odds
