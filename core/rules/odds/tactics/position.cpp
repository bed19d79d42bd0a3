#include "core/rules/odds/tactics/position.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/rules/odds/combat.hpp"
#include "core/rules/odds/planning/trial.hpp"
#include "core/rules/odds/tactics/exchange.hpp"
#include "core/rules/odds/tactics/weights.hpp"

namespace acies::odds {
namespace {

/// No two units in contact have centres further apart.
constexpr int arms_length = 600;
/// An enemy within this many steps of straight ahead is in front.
constexpr int near_enough = 3;

Place spot(const Battle& battle, PieceId unit) { return on_plane(battle, battle.at(unit)); }

bool nearer_than(const Battle& battle, PieceId one, PieceId other, int length) {
  return squared_distance(spot(battle, one), spot(battle, other)) <= squared(length);
}

/// How far to the right of a unit another stands, and how far ahead.
Place offset(const Battle& battle, PieceId unit, PieceId other) {
  const Bearing way = bearing({spot(battle, unit), battle.pose(unit).heading}, spot(battle, other));
  return place(rounded(way.right), rounded(way.ahead));
}

/// How far from its centre a unit can attack after a move.
int striking_distance(const Battle& battle, PieceId unit) {
  return (battle.troop(unit).move + 1) * base_width;
}

int turn_from(const Battle& battle, PieceId unit, PieceId other) {
  return std::abs(turn_between(battle.pose(unit).heading,
                               heading_towards(spot(battle, unit), spot(battle, other))));
}

PieceId nearest_enemy(const Battle& battle, PieceId unit) {
  PieceId nearest = PieceId::none;
  Wide least = 0;
  for (const PieceId enemy : battle.enemies(unit)) {
    const Wide square = squared_distance(spot(battle, unit), spot(battle, enemy));
    if (!battle.afloat(enemy) && (nearest == PieceId::none || square < least)) {
      nearest = enemy;
      least = square;
    }
  }
  return nearest == PieceId::none ? battle.enemies(unit).front() : nearest;
}

/// The friends that cover a unit's left and right.
std::array<PieceId, 2> neighbours(const Battle& battle, PieceId unit) {
  std::array<PieceId, 2> found{PieceId::none, PieceId::none};
  for (const PieceId other : battle.units(battle.side(unit))) {
    if (other == unit || !nearer_than(battle, unit, other, arms_length)) continue;
    const Place way = offset(battle, unit, other);
    if (std::abs(way.x) > 300 && std::abs(way.y) <= 250) found[way.x < 0 ? 0 : 1] = other;
  }
  return found;
}

/// Whether a unit's left and right are covered, or will be when the friends behind it come up.
std::array<bool, 2> covered_sides(const Battle& battle, PieceId unit) {
  const std::array<PieceId, 2> beside = neighbours(battle, unit);
  std::array<bool, 2> covered{beside[0] != PieceId::none, beside[1] != PieceId::none};
  if (battle.phase != Phase::move) return covered;
  for (const PieceId other : battle.units(battle.side(unit)) - battle.acted - battle.disordered) {
    if (battle.pose(other).heading != battle.pose(unit).heading) continue;
    const Place way = offset(battle, unit, other);
    if (std::abs(way.x) > 300 && std::abs(way.x) <= arms_length && way.y < 0 &&
        -way.y <= battle.troop(other).move * base_width) {
      covered[way.x < 0 ? 0 : 1] = true;
    }
  }
  return covered;
}

int line_value(const Battle& battle, PieceId unit) {
  int value = 0;
  for (const PieceId other : neighbours(battle, unit)) {
    if (other == PieceId::none) continue;
    const bool dressed = battle.field().abreast(battle, unit, other);
    // One that has still to move may not stay.
    value += weights::neighbour * (dressed ? 2 : 1) / (battle.acted.has(other) ? 2 : 8);
  }
  return value;
}

/// Whether a leader can be spared for an attack on `target`, with one to every two other attacks.
bool leader_to_spare(const Battle& battle, PieceId unit, PieceId target) {
  int elsewhere = 0;
  for (const PieceId other : battle.units(battle.side(unit)) & battle.acted) {
    if (!battle.field().in_contact(battle, other, target) && is_engaged(battle, other)) ++elsewhere;
  }
  return (elsewhere + 1) / 2 < living_leaders(battle, battle.side(unit));
}

/// The strongest friend that has yet to move, and could come up to `target`.
PieceId supporter(const Battle& battle, PieceId unit, PieceId target) {
  PieceId best = PieceId::none;
  for (const PieceId other : battle.units(battle.side(unit)) - battle.acted - battle.fled) {
    if (other != unit &&
        nearer_than(battle, other, target, striking_distance(battle, other) - (base_width / 2)) &&
        (best == PieceId::none || battle.strength(other) > battle.strength(best))) {
      best = other;
    }
  }
  return best;
}

/// `shaken` is the chance in a hundred that fire disorders the unit first.
int attack_value(const Battle& battle, PieceId unit, PieceId target, int shaken) {
  Attackers others = fellow_attackers(battle, unit, target);
  Attacker self = as_attacker(battle, unit, target);
  if (leader_to_spare(battle, unit, target)) {
    Attacker& first = others.empty() ? self : others[0];
    first.led = !battle.troop(first.unit).elephants();
  }
  const auto value_with = [&](const Attackers& fellows) {
    Attacker hit = self;
    hit.disordered = true;
    const int sound = added_value(battle, target, self, fellows);
    const int after_hit = self.disordered ? 0 : added_value(battle, target, hit, fellows);
    return ((sound * (100 - shaken)) + (after_hit * shaken)) / 100;
  };
  const int value = value_with(others);
  const PieceId helper = others.empty() ? supporter(battle, unit, target) : PieceId::none;
  if (helper == PieceId::none) return value;
  others.push_back({helper, Aspect::front, false, battle.disordered.has(helper)});
  return value + (std::max(0, value_with(others) - value) * weights::support / 100);
}

/// The best attack, and a little for having a second to choose.
int attacks_value(const Battle& battle, PieceId unit, int shaken) {
  int best = 0;
  int second = 0;
  for (const PieceId enemy : battle.enemies(unit)) {
    if (!nearer_than(battle, unit, enemy, arms_length) || !can_attack(battle, unit, enemy))
      continue;
    const int value = attack_value(battle, unit, enemy, shaken);
    second = std::max(second, std::min(best, value));
    best = std::max(best, value);
  }
  if (best == 0) return 0;
  const Side enemy = opponent(battle.side(unit));
  const bool broken = battle.losses(enemy) >= battle.panic_level(enemy);
  return best + (second / 4) +
         (broken ? 0 : weights::haste * battle.turn_number / battle.setup().turns);
}

int shooting_value(const Battle& battle, PieceId unit) {
  if (last_turn(battle) || shooter_bar(battle, unit)) return 0;
  if (!battle.switches().move_and_fire && battle.selected == unit && battle.spent > 0) return 0;
  int best = 0;
  for (const PieceId enemy : battle.enemies(unit)) {
    if (!nearer_than(battle, unit, enemy, battle.troop(unit).range() * base_width)) continue;
    const int hit =
        hit_value(battle, battle.side(unit), enemy, battle.disordered.has(enemy), false);
    best = std::max(best, shot_chance(battle, unit, enemy) * hit / 6);
  }
  return best * weights::own_fire / 100;
}

/// How far a unit is from level with the nearest friend that has moved and faces the same way.
int out_of_step(const Battle& battle, PieceId unit) {
  Wide least = squared(6 * base_width);
  int step = 0;
  for (const PieceId other : (battle.units(battle.side(unit)) & battle.acted) - battle.disordered) {
    const Wide square = squared_distance(spot(battle, unit), spot(battle, other));
    if (square < least && battle.pose(other).heading == battle.pose(unit).heading) {
      least = square;
      step = std::abs(offset(battle, unit, other).y);
    }
  }
  // A row of hexes is not straight.
  return std::max(0, step - (battle.setup().on_table ? 50 : base_width / 2));
}

/// For being near enough to fight next turn, and facing that way.
int readiness(const Battle& battle, PieceId unit) {
  const PieceId enemy = nearest_enemy(battle, unit);
  if (enemy == PieceId::none || last_turn(battle)) return 0;
  const Troop& troop = battle.troop(unit);
  const int station = std::max(std::clamp(troop.move - 1, 1, 4), troop.range() - 1) * base_width;
  const int further = enemy_distance(battle, unit) - station;
  const int off_station = further > 0 ? further * weights::closing : -further * weights::crowding;
  const int astray = std::max(0, turn_from(battle, unit, enemy) - near_enough);
  return -(off_station / base_width) - (astray * weights::facing) -

         (std::min(out_of_step(battle, unit), 2 * base_width) * weights::dressing / base_width);
}

}  // namespace

int enemy_distance(const Battle& battle, PieceId unit) {
  const PieceId enemy = nearest_enemy(battle, unit);
  if (enemy == PieceId::none) return 0;
  return square_root(squared_distance(spot(battle, unit), spot(battle, enemy)));
}

bool faces_enemy(const Battle& battle, PieceId unit) {
  const PieceId enemy = nearest_enemy(battle, unit);
  return enemy != PieceId::none && turn_from(battle, unit, enemy) <= near_enough;
}

bool is_engaged(const Battle& battle, PieceId unit) {
  for (const PieceId enemy : battle.enemies(unit)) {
    if (nearer_than(battle, unit, enemy, arms_length) && can_attack(battle, unit, enemy))
      return true;
  }
  return false;
}

int expected_hits(const Battle& battle, PieceId unit) {
  int hits = 0;
  for (const PieceId enemy : battle.enemies(unit) - battle.disordered) {
    if (!nearer_than(battle, unit, enemy, battle.troop(enemy).range() * base_width)) continue;
    const int chance = shot_chance(battle, enemy, unit);
    if (chance == 0) continue;
    // A shooter has one shot, however many come near.
    int marks = 1;
    for (const PieceId other : battle.units(battle.side(unit))) {
      if (other != unit && nearer_than(battle, enemy, other, base_width + 20) &&
          offset(battle, enemy, other).y > 0) {
        ++marks;
      }
    }
    hits += chance * weights::enemy_fire / (6 * marks);
  }
  return hits;
}

int exposure(const Battle& battle, PieceId unit) {
  if (last_turn(battle) || battle.afloat(unit)) return 0;
  const std::array<bool, 2> covered = covered_sides(battle, unit);

  // The two enemies that could strike hardest.
  Attackers worst;
  std::array<int, 2> forces{};
  for (const PieceId enemy : battle.enemies(unit) - battle.setup().camps) {
    const int reach = striking_distance(battle, enemy);
    if (!nearer_than(battle, unit, enemy, reach) || battle.afloat(enemy)) continue;
    const Place way = offset(battle, unit, enemy);
    const bool open = !covered[way.x < 0 ? 0 : 1];
    const bool round =
        way.y < -base_width / 4 || (open && std::abs(way.x) > base_width / 2 &&
                                    nearer_than(battle, unit, enemy, reach - (2 * base_width)));
    const int force = battle.strength(enemy) * (round ? 2 : 1);
    const Attacker attacker{enemy, round ? Aspect::flank : Aspect::front, false,
                            battle.disordered.has(enemy)};
    if (worst.size() < 2) worst.push_back(attacker);
    if (force > forces[1]) {
      worst[worst.size() - 1] = attacker;
      forces[1] = force;
    }
    if (forces[1] > forces[0]) {
      std::swap(worst[0], worst[worst.size() - 1]);
      std::swap(forces[0], forces[1]);
    }
  }
  if (worst.empty()) return 0;

  return assault_value(battle, unit, worst) * weights::enemy_attack / 100;
}

int position_value(const Battle& battle, PieceId unit) {
  const Side side = battle.side(unit);
  const int hits = expected_hits(battle, unit);
  const int shaken = std::min(hits, 90);
  const bool disordered = battle.disordered.has(unit);
  int fire = shaken * hit_value(battle, side, unit, disordered, false) / 100;
  if (!disordered) {
    fire += std::min(hits * hits / 300, 90) * hit_value(battle, side, unit, true, false) / 100;
  }
  return attacks_value(battle, unit, shaken) + shooting_value(battle, unit) +
         line_value(battle, unit) + readiness(battle, unit) - fire - exposure(battle, unit);
}

}  // namespace acies::odds
