#include "core/rules/odds/portrait/prospects.hpp"

#include "core/rules/odds/planning/trial.hpp"
#include "core/rules/odds/tactics/exchange.hpp"

namespace acies::odds {
namespace {

/// An attack's chances, over the states that its two parties may be in by then.
struct Exchange {
  Fate attacker;
  Fate defender;
  int gain = 0;
};

int health(const Fate& fate) { return (2 * fate.sound) + fate.shaken; }

Exchange exchange_of(const Battle& battle, PieceId unit, PieceId target, Fate own, Fate theirs) {
  const Strengths times =
      multipliers(battle, unit, target, battle.field().aspect(battle, unit, target));
  const Troop& attacker = battle.troop(unit);
  const Troop& defender = battle.troop(target);
  Exchange result{own, theirs};
  for (const bool shaken : {false, true}) {
    for (const bool weak : {false, true}) {
      const int chance =
          (shaken ? own.shaken : own.sound) * (weak ? theirs.shaken : theirs.sound) / whole_chance;
      const Results faces =
          results_of(times.attack * (shaken ? attacker.disordered : attacker.strength),
                     times.defence * (weak ? defender.disordered : defender.strength));
      const int harm = chance * (faces.defender_hit + (weak ? 0 : faces.melee)) / 6;
      const int hurt = chance * (faces.attacker_hit + (shaken ? 0 : faces.melee)) / 6;
      const int gain = (harm * (defender.strength + 1)) - (hurt * (attacker.strength + 1) * 3 / 4);
      if (gain <= 0) continue;
      result.gain += gain;
      result.defender.sound -= weak ? 0 : harm;
      result.defender.shaken += weak ? -harm : harm;
      result.attacker.sound -= shaken ? 0 : hurt;
      result.attacker.shaken += shaken ? -hurt : hurt;
    }
  }
  return result;
}

}  // namespace

void Fate::suffer(int hit) {
  const int falls = sound * hit / whole_chance;
  shaken += falls - (shaken * hit / whole_chance);
  sound -= falls;
}

Prospects::Prospects(const Battle& battle) {
  for (const PieceId unit : battle.units()) {
    places[index(unit)] = on_plane(battle, battle.at(unit));
    fates[index(unit)] = Fate::of(battle, unit);
  }
  find_targets(battle);
  for (const PieceId unit : shooters(battle)) shoot(battle, unit);
  // Those with no choice attack first.
  for (const bool chooses : {false, true}) {
    for (const PieceId unit : battle.units(battle.active)) {
      if ((targets[index(unit)].size() > 1) == chooses) attack(battle, unit);
    }
  }
}

void Prospects::find_targets(const Battle& battle) {
  for (const PieceId unit : battle.units()) {
    for (const PieceId enemy : battle.enemies(unit)) {
      if (rough_length(places[index(unit)], places[index(enemy)]) > touching) continue;
      work += 1;
      if (!can_attack(battle, unit, enemy)) continue;
      targets[index(unit)].add(enemy);
      assailants[index(enemy)].add(unit);
    }
  }
}

/// A shooter's one shot is shared among its marks, the likelier having much the most.
void Prospects::shoot(const Battle& battle, PieceId unit) {
  std::array<int, max_pieces> chances;  // NOLINT(*-member-init): read only for `marks`.
  PieceSet marks;
  int total = 0;
  const int range = battle.troop(unit).range();
  for (const PieceId enemy : battle.field().around(battle, unit, battle.enemies(unit), range)) {
    work += 1;
    const int chance = chances[index(enemy)] = clear_shot(battle, unit, enemy);
    if (chance <= 0) continue;
    marks.add(enemy);
    total += chance * chance * chance;
    aims[index(unit)] = std::max(aims[index(unit)], chance);
  }
  for (const PieceId enemy : marks) {
    const int chance = chances[index(enemy)];
    const int hit = whole_chance * chance * chance * chance * chance / (6 * total);
    shots[index(enemy)] += hit;
    if (battle.side(enemy) == battle.active) fates[index(enemy)].suffer(hit);
  }
}

void Prospects::attack(const Battle& battle, PieceId unit) {
  Exchange best;
  PieceId chosen = PieceId::none;
  for (const PieceId enemy : targets[index(unit)]) {
    work += 2;
    const Exchange one = exchange_of(battle, unit, enemy, fates[index(unit)], fates[index(enemy)]);
    if (one.gain <= best.gain) continue;
    best = one;
    chosen = enemy;
  }
  if (chosen == PieceId::none) return;
  harms[index(unit)] = health(fates[index(chosen)]) - health(best.defender);
  fates[index(unit)] = best.attacker;
  fates[index(chosen)] = best.defender;
}

}  // namespace acies::odds
