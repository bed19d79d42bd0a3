#include "core/rules/cards/tactics/line.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "core/rules/cards/bodies.hpp"
#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/table/bases.hpp"

namespace acies::cards {
namespace {

constexpr int link_value = 8;     ///< For sharing an order with others of its command.
constexpr int dressed_value = 4;  ///< For facing the same way as a neighbour.
constexpr int turn_cost = 2;      ///< For each step that it faces away from the nearest enemy.
constexpr int flank_value = 9;    ///< For standing ready to strike a flank; a rear is worth more.
constexpr int gang_value = 8;
constexpr int mask_cost = 20;  ///< For skirmishers who keep heavier friends from the enemy.

bool on_table(const Battle& battle) { return battle.setup().table.has_value(); }

int facing_value(const Battle& battle, PieceId unit) {
  const Pose pose = battle.pose(unit);
  const Wide striking = squared(battle.troop(unit).move + (base_width / 2));
  Wide least = std::numeric_limits<Wide>::max();
  Place nearest = pose.at;
  int opening = 0;
  for (const PieceId enemy : battle.units(opponent(battle.side(unit)))) {
    const Wide apart = squared_distance(pose.at, battle.at(enemy));
    if (apart < least) nearest = battle.at(enemy);
    least = std::min(least, apart);
    if (apart <= striking && bearing(pose, battle.at(enemy)).ahead > 0) {
      const Aspect zone = battle.field().zone(battle, enemy, battle.pose(enemy), pose.at);
      opening = std::max(opening, zone == Aspect::rear    ? flank_value * 3 / 2
                                  : zone == Aspect::flank ? flank_value
                                                          : 0);
    }
  }
  const int away = std::abs(turn_between(pose.heading, heading_towards(pose.at, nearest)));
  return opening - (std::max(0, away - 2) * turn_cost);
}

/// Whether the unit stands on the spot where a friend would otherwise meet the enemy.
bool masks_a_friend(const Battle& battle, PieceId unit) {
  const auto in_lane = [&](PieceId behind, PieceId other, int length) {
    const Bearing seen = bearing(battle.pose(behind), battle.at(other));
    return seen.ahead > 0 && seen.ahead <= Wide{length} * unity &&
           std::abs(seen.right) < Wide{base_width} * unity;
  };
  const Side side = battle.side(unit);
  for (const PieceId other : battle.units(side)) {
    const int length = battle.troop(other).move + base_radius;
    if (screens(battle, other) || !in_lane(other, unit, length)) continue;
    for (const PieceId enemy : battle.units(opponent(side))) {
      if (in_lane(other, enemy, length) &&
          squared_distance(battle.at(unit), battle.at(enemy)) <= squared(base_width)) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace

bool screens(const Battle& battle, PieceId unit) {
  const Troop& troop = battle.troop(unit);
  return on_table(battle) && troop.light_foot() && troop.evades == Evades::all;
}

PieceSet followers(const Battle& battle, PieceId unit) {
  if (!on_table(battle) || battle.phase == Phase::battle || battle.side(unit) != battle.active) {
    return {};
  }
  const Pose from = battle.opening_pose(unit);
  const Pose now = battle.pose(unit);
  if (from.at == now.at || std::abs(turn_between(from.heading, now.heading)) > 2) return {};
  const PieceSet waiting =
      (battle.turn.ordered & battle.units(battle.active)) - battle.turn.stepped;
  PieceSet found;
  for (const PieceId other :
       pieces_within(battle, base_at(battle, unit, from), from.at, adjacent_gap, waiting)) {
    const Pace pace = pace_of(battle, other);
    const bool backwards = bearing(from, now.at).ahead < 0;
    if (!backwards && battle.head_of(other) == other &&
        squared_distance(from.at, now.at) <= squared(pace.distance + slide_step)) {
      found.add(other);
    }
  }
  return found;
}

int posture_value(const Battle& battle, PieceId unit, PieceSet neighbours) {
  if (!on_table(battle)) return 0;
  const Pose from = battle.opening_pose(unit);
  bool linked = false;
  bool dressed = false;
  for (const PieceId other :
       (neighbours & battle.units(battle.side(unit))) - battle.file_of(unit)) {
    linked = linked || battle.muster(other).command == battle.muster(unit).command;
    dressed = dressed || battle[other].heading == battle[unit].heading;
  }
  // A shuffle or a wheel that gains next to nothing is better left unmade.
  const int fuss =
      (from == battle.pose(unit) ? 0 : 1) + (from.heading == battle[unit].heading ? 0 : 1);
  const bool masks = screens(battle, unit) && masks_a_friend(battle, unit);
  return facing_value(battle, unit) + (linked ? link_value : 0) + (dressed ? dressed_value : 0) -
         fuss - (masks ? mask_cost : 0);
}

int ganging_value(const Battle& battle, PieceId unit, PieceId target) {
  if (!on_table(battle) || battle.is_leader(target)) return 0;
  const PieceSet ready = battle.turn.ordered - battle.turn.fought - only(unit);
  return (battle.field().touching(battle, target) & ready).empty() ? 0 : gang_value;
}

bool has_battle_to_spare(const Battle& battle, PieceId unit) {
  if (!on_table(battle)) return true;
  Battle trial = battle;
  for (const PieceId other : (battle.turn.ordered & battle.units(battle.active)) - only(unit)) {
    if (!reached(battle, other, battle.pose(other)).empty()) trial.turn.fought.add(other);
  }
  return battles_open(trial, unit) > 0 || !reached(battle, unit, battle.pose(unit)).empty();
}

}  // namespace acies::cards
