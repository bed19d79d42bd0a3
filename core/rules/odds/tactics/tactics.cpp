#include "core/rules/odds/tactics/tactics.hpp"

#include <algorithm>

#include "core/rules/odds/planning/trial.hpp"
#include "core/rules/odds/tactics/exchange.hpp"
#include "core/rules/odds/tactics/manoeuvre.hpp"
#include "core/rules/odds/tactics/position.hpp"
#include "core/rules/odds/tactics/weights.hpp"
#include "core/rules/odds/turn.hpp"

namespace acies::odds {
namespace {

/// Ending a step scores 0, and this is for what should never be chosen.
constexpr int never = -1'000'000;
constexpr int urgent = 1'000'000;

/// Those nearest the enemy go first and make room, but on the approach the slowest set the pace.
int precedence(const Battle& battle, PieceId unit) {
  const int distance = enemy_distance(battle, unit);
  const int move = battle.troop(unit).move;
  const bool strikes = distance <= (move + 1) * base_width && !battle.disordered.has(unit);
  return (urgent / 2) - distance +
         (strikes ? 20'000 + (100 * battle.strength(unit)) : -1000 * move);
}

int movement_score(const Battle& battle, Action action) {
  const PieceId held = battle.selected;
  switch (verb_of(action)) {
    case Verb::done:
      return 0;
    case Verb::select:
      if (held != PieceId::none && battle.spent > 0) return never;
      // The unit in hand was picked because it has a move to make. If somebody else picked it, any
      // other will do, and only then is it worth weighing them all again.
      if (held != PieceId::none && battle.swaps == 0) return 1;
      if (!wants_to_move(battle, action.piece)) return never;
      return precedence(battle, action.piece);
    default:
      const int gain = move_value(battle, held, action) - position_value(battle, held);
      return gain > 0 ? urgent + gain : gain - 1;
  }
}

/// A leader doubles an attack, rallies his unit and doubles its defence (OD-20, OD-28).
int leader_score(const Battle& battle, PieceId unit) {
  const Side side = battle.side(unit);
  const bool disordered = battle.disordered.has(unit);
  const int shaken = std::min(expected_hits(battle, unit), 90);
  int plain = 0;
  int led = 0;
  for (const PieceId enemy : battle.enemies(unit)) {
    if (!battle.field().in_contact(battle, unit, enemy)) continue;
    Battle trial = battle;
    trial.attach(battle.selected, unit);
    const Attackers others = fellow_attackers(battle, unit, enemy);
    if (can_attack(battle, unit, enemy)) {
      plain = std::max(plain, added_value(battle, enemy, as_attacker(battle, unit, enemy), others));
    }
    if (can_attack(trial, unit, enemy)) {
      led = std::max(led, added_value(trial, enemy, as_attacker(trial, unit, enemy), others));
    }
  }
  const int disorder = hit_value(battle, side, unit, false, false);
  const int rally = disorder * (disordered ? 100 - shaken : shaken) / 100;
  const int danger = weights::leader * shaken / (disordered ? 150 : 600);
  return urgent + led - plain + rally + (exposure(battle, unit) / 2) - danger;
}

int shot_score(const Battle& battle, PieceId unit, PieceId target) {
  const int chance = shot_chance(battle, unit, target);
  if (chance == 0) return never;
  const Side side = battle.side(unit);
  const bool disordered = battle.disordered.has(target);
  int hit = hit_value(battle, side, target, disordered, battle.paired(target));
  // A hit also spoils the attack that the target has come to make.
  int spoilt = 0;
  int second_chance = 0;
  for (const PieceId other : battle.units(side)) {
    if (can_attack(battle, target, other)) {
      Attacker attacker = as_attacker(battle, target, other);
      const Attackers fellows = fellow_attackers(battle, target, other);
      const int whole = added_value(battle, other, attacker, fellows);
      attacker.disordered = true;
      spoilt = std::max(spoilt,
                        whole - (disordered ? 0 : added_value(battle, other, attacker, fellows)));
    }
    if (other != unit && !disordered && !battle.acted.has(other)) {
      second_chance += shot_chance(battle, other, target);
    }
  }
  hit += spoilt + (std::min(second_chance, 5) *
                   hit_value(battle, side, target, true, battle.paired(target)) / 8);
  return 1 + (chance * hit);
}

int attack_score(const Battle& battle, PieceId unit, PieceId target) {
  if (!can_attack(battle, unit, target)) return never;
  const Attackers others = fellow_attackers(battle, unit, target);
  Attackers all;
  all.push_back(as_attacker(battle, unit, target));
  for (const Attacker& other : others) all.push_back(other);
  const int gain = assault_value(battle, target, all, true) - assault_value(battle, target, others);
  return gain > 0 ? gain : gain - 1;
}

int blow_score(const Battle& battle, PieceId unit, PieceId target) {
  return battle.phase == Phase::fire ? shot_score(battle, unit, target)
                                     : attack_score(battle, unit, target);
}

int best_blow(const Battle& battle, PieceId unit) {
  int best = never;
  for (const PieceId enemy : battle.enemies(unit)) {
    best = std::max(best, blow_score(battle, unit, enemy));
  }
  return best;
}

/// How far a side has got towards breaking the other, up to 600.
int progress(const Battle& battle, Side side) {
  const Side enemy = opponent(side);
  const int level = std::max(1, battle.panic_level(enemy));
  const int shaken = battle.full_strength(battle.units(enemy) & battle.disordered);
  return std::min(600, ((500 * battle.losses(enemy)) + (150 * shaken)) / level);
}

}  // namespace

int score_of(const Battle& battle, Action action) {
  const Verb verb = verb_of(action);
  if (verb == Verb::resign) return 2 * never;
  if (battle.phase == Phase::move) return movement_score(battle, action);
  if (verb == Verb::lead) return leader_score(battle, action.piece);
  // Of two blows that are as good, the unit in hand strikes, so it is never swapped in vain.
  if (is_blow(verb)) return (2 * blow_score(battle, battle.selected, action.piece)) + 1;
  return verb == Verb::select ? 2 * best_blow(battle, action.piece) : 0;
}

int standing_of(const Battle& battle, Side side) {
  if (battle.phase == Phase::over) {
    const Side winner = winner_of(battle);
    return winner == Side::nobody ? 0 : winner == side ? 1000 : -1000;
  }
  const Side enemy = opponent(side);
  const int points = points_of(battle, side).total() - points_of(battle, enemy).total();
  const int leaders = living_leaders(battle, side) - living_leaders(battle, enemy);
  return std::clamp(
      progress(battle, side) - progress(battle, enemy) + (200 * points) + (40 * leaders), -950,
      950);
}

}  // namespace acies::odds
