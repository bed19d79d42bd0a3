#include "core/rules/odds/tactics/manoeuvre.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/rules/odds/combat.hpp"
#include "core/rules/odds/hex/reach.hpp"
#include "core/rules/odds/planning/trial.hpp"
#include "core/rules/odds/tactics/position.hpp"
#include "core/rules/odds/tactics/weights.hpp"

namespace acies::odds {
namespace {

/// The widest wheel that is tried before a charge.
constexpr int widest_wheel = 9;

/// How far forward of `start` the slower part of a unit's line can get this turn.
int pace_of_line(const Battle& battle, PieceId unit, Pose start) {
  std::array<int, max_pieces> fronts{};
  std::size_t count = 0;
  for (const PieceId other : battle.units(battle.side(unit)) - battle.disordered) {
    const int move = battle.troop(other).move * base_width;
    const int ahead = rounded(bearing(start, on_plane(battle, battle.at(other))).ahead);
    if (other != unit && move > 0 && ahead > -2 * base_width) {
      fronts[count++] = ahead + (battle.acted.has(other) ? 0 : move);
    }
  }
  if (count == 0) return TableMap::max_size;
  // One straggler in six may be left behind.
  const std::span known(fronts.data(), count);
  std::ranges::nth_element(known, known.begin() + static_cast<std::ptrdiff_t>(count / 6));
  return std::max(0, known[count / 6]);
}

/// The worth of where a unit's move has got to in `trial`. One that has the enemy in front keeps to
/// its file, its heading and at first its pace, and so keeps the line, unless it is to attack.
int ending_value(const Battle& before, const Battle& trial, PieceId unit) {
  const int value = position_value(trial, unit);
  if (before.disordered.has(unit) || !faces_enemy(before, unit) || is_engaged(trial, unit)) {
    return value;
  }
  const Pose start{on_plane(before, before.at(unit)), before.pose(unit).heading};
  const Bearing way = bearing(start, on_plane(trial, trial.at(unit)));
  const bool approach = 3 * before.turn_number <= before.setup().turns;
  const int slack = before.setup().on_table ? 0 : base_width / 2;
  const int lead = approach ? rounded(way.ahead) - pace_of_line(before, unit, start) - slack : 0;
  return value - (std::abs(rounded(way.right)) * weights::drifting / base_width) -
         (std::max(0, lead) * weights::straying / base_width) -
         (trial.pose(unit).heading == start.heading ? 0 : weights::swerving);
}

/// On hexes, the best of a unit's turns on the spot.
int best_turn(const Battle& before, Battle& trial, PieceId unit, int best) {
  const Pose pose = trial.pose(unit);
  for (const int sides : {-1, 1, 3, -2, 2}) {
    const bool about = sides == 3 && trial.troop(unit).kind != Kind::chariots;
    if ((about ? 1 : std::abs(sides)) > trial.left(unit)) continue;
    trial.place(unit, {pose.at, turned(pose.heading, 4 * sides)});
    best = std::max(best, ending_value(before, trial, unit) - weights::fidget - 1);
  }
  return best;
}

/// On a table, the best of a unit's wheels and charges at the enemies within its reach.
int best_charge(const Battle& battle, PieceId unit, bool flanks_only, int best) {
  if (attacker_bar(battle, unit)) return best;
  const Pose pose = battle.pose(unit);
  const int left = battle.left(unit);
  std::array<bool, (2 * widest_wheel) + 1> tried{};
  for (const PieceId enemy : battle.enemies(unit)) {
    const Wide square = squared_distance(pose.at, battle.at(enemy));
    if (square > squared(left + base_width)) continue;
    if (flanks_only && (square > squared(2 * base_width) ||
                        bearing(battle.pose(enemy), pose.at).ahead > Wide{base_width} * unity)) {
      continue;
    }
    const int towards = turn_between(pose.heading, heading_towards(pose.at, battle.at(enemy)));
    for (int wheel = std::max(towards - 1, -widest_wheel);
         wheel <= std::min(towards + 1, widest_wheel); ++wheel) {
      const int length = left - (std::abs(wheel) * wheel_cost);
      const int slot = wheel + widest_wheel;
      if (length < stride || square > squared(length + 600) ||
          std::exchange(tried[static_cast<std::size_t>(slot)], true)) {
        continue;
      }
      const March march = battle.field().march(battle, unit, make_march(wheel, length));
      if (march.wheel != wheel || !battle.enemies(unit).has(march.blocker)) continue;
      Battle trial = battle;
      try_march(trial, unit, march);
      if (is_engaged(trial, unit))
        best = std::max(best, position_value(trial, unit) - weights::fidget - 1);
    }
  }
  return best;
}

int march_value(const Battle& battle, PieceId unit, Action order, const March& march) {
  Battle trial = battle;
  try_march(trial, unit, march);
  int value = ending_value(battle, trial, unit);
  if (battle.setup().on_table) {
    // A straight move or an about-face is how a unit gets room for a charge.
    const bool straight = verb_of(order) == Verb::about || wheel_of(order) == 0;
    value = best_charge(trial, unit, !straight, value);
  } else if (verb_of(order) == Verb::move) {
    value = best_turn(battle, trial, unit, value);
  }
  return value + (march.captives.size() * weights::leader) - weights::fidget;
}

}  // namespace

int move_value(const Battle& battle, PieceId unit, Action order) {
  return march_value(battle, unit, order, battle.field().march(battle, unit, order));
}

bool wants_to_move(const Battle& battle, PieceId unit) {
  const int staying = position_value(battle, unit);
  ActionList orders;
  battle.field().list_moves(battle, unit, orders);
  if (battle.setup().on_table) {
    return std::ranges::any_of(
        orders, [&](Action order) { return move_value(battle, unit, order) > staying; });
  }
  // One search serves for every hex.
  const Reach reach(battle, unit);
  return std::ranges::any_of(orders, [&](Action order) {
    const March march = verb_of(order) == Verb::move ? reach.march(*reach.arrival(order.place))
                                                     : battle.field().march(battle, unit, order);
    return march_value(battle, unit, order, march) > staying;
  });
}

}  // namespace acies::odds
