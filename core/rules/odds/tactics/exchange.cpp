#include "core/rules/odds/tactics/exchange.hpp"

#include <algorithm>

#include "core/rules/odds/tactics/weights.hpp"

namespace acies::odds {
namespace {

inline int worth(const Battle& battle, PieceId unit) {
  // A camp is a victory point (OD-38), though the smallest.
  const Troop& troop = battle.troop(unit);
  return 100 * (troop.camp() ? battle.panic_level(battle.side(unit)) / 2 : troop.strength);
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
  const int lasting = worth(battle, unit) * share / 100;
  return (passing ? lasting / 5 : lasting) + (leader / 6);
}

int shot_chance(const Battle& battle, PieceId unit, PieceId target) {
  return shooters(battle).has(unit) ? clear_shot(battle, unit, target) : 0;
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
  for (const PieceId other :
       battle.field().around(battle, target, battle.units(battle.side(unit)) - spent, 1)) {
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

Assault::Assault(const Battle& battle, PieceId target)
    : battle_(battle),
      target_(target),
      side_(opponent(battle.side(target))),
      disordered_(battle.disordered.has(target)),
      hits_{hit_value(battle, side_, target, false, battle.paired(target)),
            hit_value(battle, side_, target, true, battle.paired(target))} {}

Assault::Bout Assault::bout(Attacker attacker) const {
  const Troop& own = battle_.troop(attacker.unit);
  const Troop& theirs = battle_.troop(target_);
  const Strengths times = multipliers(battle_, attacker.unit, target_, attacker.aspect);
  const int attack = times.attack * (attacker.disordered ? own.disordered : own.strength) *
                     (attacker.led && !battle_.paired(attacker.unit) ? 2 : 1);
  return {.columns = {Strengths{attack, times.defence * theirs.strength}.column(),
                      Strengths{attack, times.defence * theirs.disordered}.column()},
          .cost = hit_value(battle_, side_, attacker.unit, attacker.disordered, attacker.led),
          .disordered = attacker.disordered};
}

Assault::Later Assault::before(Later later, const Bout& bout, bool committed) const {
  // `melee` and `hit` are what those results leave, apart from the attacker's own loss.
  const auto weigh = [&](Column column, int without, int melee, int hit) {
    if (column == Column::hopeless) return without;
    const Results faces = results_table[static_cast<std::size_t>(column)];
    const int total = (faces.attacker_hit * (without - bout.cost)) +
                      (faces.melee * (melee - (bout.disordered ? 0 : bout.cost))) +
                      (faces.defender_hit * hit);
    return committed ? total / 6 : std::max(without, total / 6);
  };
  return {weigh(bout.columns[0], later[0], later[1] + hits_[0], later[1] + hits_[0]),
          weigh(bout.columns[1], later[1], later[1], hits_[1])};
}

int Assault::added(const Bout& bout, std::span<const Bout> others) const {
  Later without{};
  Later last = before({}, bout);
  if (others.empty()) return value(last);
  for (std::size_t at = others.size(); at-- > 0;) {
    without = before(without, others[at]);
    last = before(last, others[at]);
  }
  return std::max(value(before(without, bout)), value(last)) - value(without);
}

int assault_value(const Battle& battle, PieceId target, const Attackers& attackers,
                  bool committed) {
  const Assault assault(battle, target);
  Assault::Later later{};
  for (std::size_t at = attackers.size(); at-- > 0;) {
    later = assault.before(later, assault.bout(attackers[at]), committed && at == 0);
  }
  return assault.value(later);
}

int added_value(const Battle& battle, PieceId target, Attacker attacker, const Attackers& others) {
  const Assault assault(battle, target);
  ShortList<Assault::Bout, max_pieces> bouts;
  for (const Attacker& other : others) bouts.push_back(assault.bout(other));
  return assault.added(assault.bout(attacker), bouts);
}

}  // namespace acies::odds
