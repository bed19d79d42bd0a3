#include "core/rules/odds/tactics/exchange.hpp"

#include <algorithm>

#include "core/rules/odds/combat.hpp"
#include "core/rules/odds/tactics/weights.hpp"

namespace acies::odds {
namespace {

int worth(const Battle& battle, PieceId unit) {
  // A camp is a victory point (OD-38), though the smallest.
  const Troop& troop = battle.troop(unit);
  return 100 * (troop.camp() ? battle.panic_level(battle.side(unit)) / 2 : troop.strength);
}

/// A modified strength as it would be in or out of order. Modifiers only double (OD-19).
int restated(const Battle& battle, PieceId unit, int modified, bool disordered) {
  const Troop& troop = battle.troop(unit);
  return modified / battle.strength(unit) * (disordered ? troop.disordered : troop.strength);
}

}  // namespace

bool last_turn(const Battle& battle) {
  return battle.turn_number >= battle.setup().turns && battle.active != battle.setup().first;
}

int living_leaders(const Battle& battle, Side side) {
  int count = 0;
  for (const PieceId leader : battle.setup().leaders & battle.setup().army[index(side)]) {
    count += battle[leader].status <= Status::reserve ? 1 : 0;
  }
  return count;
}

int hit_value(const Battle& battle, Side judge, PieceId unit, bool disordered, bool led) {
  const bool own = battle.side(unit) == judge;
  const bool last = last_turn(battle);
  const int share = own ? weights::own_disorder : weights::enemy_disorder;
  const int leader = led && !last ? weights::leader : 0;
  if (disordered) return (worth(battle, unit) * (last ? 100 : 100 - share) / 100) + (leader / 2);
  // A leader rallies his unit at the end of its side's turn (OD-28).
  const bool passing = last || (led && battle.side(unit) == battle.active);
  return (worth(battle, unit) * share / (passing ? 500 : 100)) + (leader / 6);
}

int shot_chance(const Battle& battle, PieceId unit, PieceId target) {
  if (shooter_bar(battle, unit) || shot_bar(battle, unit, target)) return 0;
  return shot_number(battle, unit, target, battle.field().aim(battle, unit, target).range);
}

bool can_attack(const Battle& battle, PieceId unit, PieceId target) {
  return battle.field().in_contact(battle, unit, target) && !attacker_bar(battle, unit) &&
         !attack_bar(battle, unit, target);
}

Attacker as_attacker(const Battle& battle, PieceId unit, PieceId target) {
  return {unit, battle.field().aspect(battle, unit, target), battle.paired(unit),
          battle.disordered.has(unit)};
}

Attackers fellow_attackers(const Battle& battle, PieceId unit, PieceId target) {
  const PieceSet spent = battle.phase == Phase::combat ? battle.acted : PieceSet{};
  Attackers found;
  for (const PieceId other : battle.units(battle.side(unit)) - spent) {
    if (other == unit || !can_attack(battle, other, target)) continue;
    found.push_back(as_attacker(battle, other, target));
    // The hardest blow should fall first, while the target is at its strongest.
    const auto force = [&](const Attacker& each) {
      return battle.strength(each.unit) * (each.led ? 2 : 1) *
             (each.aspect == Aspect::front ? 1 : 2);
    };
    for (std::size_t at = found.size() - 1; at > 0 && force(found[at]) > force(found[at - 1]);
         --at) {
      std::swap(found[at], found[at - 1]);
    }
  }
  return found;
}

int assault_value(const Battle& battle, PieceId target, const Attackers& attackers,
                  bool committed) {
  const Side side = opponent(battle.side(target));
  // What the later attacks are worth against a target in good order, and a disordered one.
  std::array<int, 2> later{};
  for (std::size_t at = attackers.size(); at-- > 0;) {
    const Attacker& each = attackers[at];
    const Strengths now = strengths(battle, each.unit, target, each.aspect);
    const int attack = restated(battle, each.unit, now.attack, each.disordered) *
                       (each.led && !battle.paired(each.unit) ? 2 : 1);
    const int cost = hit_value(battle, side, each.unit, each.disordered, each.led);
    for (const bool shaken : {false, true}) {
      const Column column =
          Strengths{attack, restated(battle, target, now.defence, shaken)}.column();
      if (column == Column::hopeless) continue;
      const int hit = hit_value(battle, side, target, shaken, battle.paired(target));
      int& value = later[shaken ? 1 : 0];
      int total = 0;
      for (int die = 1; die <= 6; ++die) {
        switch (blow_of(column, die)) {
          case Blow::attacker_hit:
            total += value - cost;
            break;
          case Blow::melee:
            total += later[1] + (shaken ? 0 : hit) - (each.disordered ? 0 : cost);
            break;
          case Blow::defender_hit:
            total += hit + (shaken ? 0 : later[1]);
        }
      }
      value = committed && at == 0 ? total / 6 : std::max(value, total / 6);
    }
  }
  return later[battle.disordered.has(target) ? 1 : 0];
}

int added_value(const Battle& battle, PieceId target, Attacker attacker, const Attackers& others) {
  Attackers first;
  Attackers last;
  first.push_back(attacker);
  for (const Attacker& other : others) {
    first.push_back(other);
    last.push_back(other);
  }
  if (others.empty()) return assault_value(battle, target, first);
  last.push_back(attacker);
  return std::max(assault_value(battle, target, first), assault_value(battle, target, last)) -
         assault_value(battle, target, others);
}

}  // namespace acies::odds
