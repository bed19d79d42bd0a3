#include "core/rules/odds/combat.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/rules/odds/wording.hpp"

namespace acies::odds {
namespace {

/// One party's strength in an attack. Halving the other party doubles this one (OD-19).
int modified(const Battle& battle, PieceId unit, PieceId enemy, bool attacking, bool outflanked,
             Reasons* why) {
  const Troop& own = battle.troop(unit);
  const Troop& theirs = battle.troop(enemy);
  const Ground here = battle.ground(unit);
  const Ground there = battle.ground(enemy);
  const std::string_view label = attacking ? "attack" : "defence";
  int strength = battle.strength(unit);
  if (why != nullptr) {
    why->push_back({fmt::format("{} {} for {}{}", label, strength, the(battle, unit),
                                battle.disordered.has(unit) ? ", in disorder" : ""),
                    "OD-18"});
  }
  const auto double_if = [&](bool applies, std::string_view cause) {
    if (!applies) return;
    strength *= 2;
    if (why != nullptr) {
      why->push_back({fmt::format("{} doubled to {} {}", label, strength, cause), "OD-20"});
    }
  };
  double_if(battle.paired(unit), "by their leader");
  double_if(attacking && outflanked, "from the flank or rear");
  double_if(own.kind == Kind::phalanx && theirs.cavalry() && (attacking || !outflanked),
            "for a phalanx against cavalry");
  double_if(!attacking && here == Ground::hill && there != Ground::hill, "on the hill");
  double_if((theirs.kind == Kind::phalanx || theirs.mounted()) && (tangled(here) || tangled(there)),
            "as woods or rough ground halve their enemy");
  double_if(there == Ground::shallows, "as the shallows halve their enemy");
  double_if(own.elephants() && theirs.cavalry(), "as elephants halve cavalry");
  return strength;
}

}  // namespace

Bar shooter_bar(const Battle& battle, PieceId unit) {
  if (battle.troop(unit).missile == Missile::none) {
    return Refusal{"These troops have nothing to shoot with.", "OD-13"};
  }
  if (battle.disordered.has(unit)) return Refusal{"Troops in disorder cannot shoot.", "OD-7"};
  if (battle.winded.has(unit)) {
    return Refusal{"They moved in their last turn, so they cannot shoot.", "OD-36"};
  }
  return std::nullopt;
}

Bar shot_bar(const Battle& battle, PieceId unit, PieceId target) {
  const Field& field = battle.field();
  if (battle.troop(target).camp()) return Refusal{"A camp cannot be shot at.", "OD-29"};
  const Aim aim = field.aim(battle, unit, target);
  if (aim.range > battle.troop(unit).range()) {
    return Refusal{"They are out of range.", field.rule("OD-16", "OT-10")};
  }
  if (!aim.in_arc) {
    return Refusal{"Troops can shoot only at what is ahead of them.", field.rule("OD-14", "OT-10")};
  }
  if (!aim.in_sight) {
    return Refusal{"Something is in the way of the shot.", field.rule("OD-15", "OT-10")};
  }
  if (shot_number(battle, unit, target, aim.range) <= 0) {
    return Refusal{battle.ground(target) == Ground::woods
                       ? "No shot from here could hurt them among the trees."
                       : "No shot could hurt troops on foot from so far.",
                   "OD-16"};
  }
  return std::nullopt;
}

int shot_number(const Battle& battle, PieceId unit, PieceId target, int range, Reasons* why) {
  // By class, then mounted or foot, then range.
  constexpr std::array<std::array<int, 3>, 4> table{{{4, 2, 1}, {2, 1, 0}, {3, 1, 0}, {1, 0, 0}}};
  const Troop& shooter = battle.troop(unit);
  if (range < 1 || range > shooter.range()) return 0;
  const bool mounted = battle.troop(target).mounted();
  const std::size_t row = (shooter.missile == Missile::a ? 0U : 2U) + (mounted ? 0U : 1U);
  const int number = table[row][static_cast<std::size_t>(range - 1)];
  const bool cover = battle.ground(target) == Ground::woods;
  if (why != nullptr) {
    why->push_back({fmt::format("{} or less for {} missiles at {} within {}", number,
                                shooter.missile == Missile::a ? "long-range" : "short-range",
                                mounted ? "mounted troops" : "foot", battle.field().paces(range)),
                    "OD-16"});
    if (cover) why->push_back({fmt::format("cut to {} by the trees", number - 1), "OD-16"});
  }
  return cover ? number - 1 : number;
}

Bar attacker_bar(const Battle& battle, PieceId unit) {
  if (battle.troop(unit).camp()) return Refusal{"A camp never attacks.", "OD-29"};
  if (battle.afloat(unit)) return Refusal{"Troops afloat never attack.", "OD-32"};
  if (battle.fled.has(unit)) return Refusal{"They fled this turn, and cannot attack.", "OD-35"};
  if (battle.withdrawn.has(unit)) {
    return Refusal{"They moved away from an enemy's front, so they cannot attack this turn.",
                   "OD-36"};
  }
  return std::nullopt;
}

Bar attack_bar(const Battle& battle, PieceId unit, PieceId target) {
  const Field& field = battle.field();
  if (!field.in_contact(battle, unit, target)) {
    return Refusal{"Troops can attack only an enemy who is touching their front.",
                   field.rule("OD-17", "OT-8")};
  }
  if (ground_bar(battle.troop(unit), false, battle.ground(target))) {
    return Refusal{"These troops cannot attack into ground that they cannot enter.", "OD-17"};
  }
  const Aspect aspect = field.aspect(battle, unit, target);
  if (battle.switches().elusive && !battle.troop(unit).mounted() && aspect == Aspect::front &&
      battle.troop(target).kind == Kind::light_cavalry && !battle.disordered.has(target)) {
    return Refusal{"Foot cannot catch light cavalry from the front while it is in good order.",
                   "OD-36"};
  }
  if (strengths(battle, unit, target, aspect).column() == Column::hopeless) {
    return Refusal{"The enemy is more than twice as strong: an attack would be hopeless.", "OD-21"};
  }
  return std::nullopt;
}

Strengths strengths(const Battle& battle, PieceId unit, PieceId target, Aspect aspect,
                    Reasons* why) {
  const bool outflanked = aspect != Aspect::front && !battle.troop(target).camp();
  const int attack = modified(battle, unit, target, true, outflanked, why);
  return {attack, modified(battle, target, unit, false, outflanked, why)};
}

Blow blow_of(Column column, int die) {
  // In each column, the lowest die for a melee and the lowest that hits the defender.
  constexpr std::array<std::array<int, 2>, 4> table{{{5, 7}, {2, 6}, {1, 3}, {1, 2}}};
  const auto [melee, hit] = table[static_cast<std::size_t>(column)];
  return die >= hit ? Blow::defender_hit : die >= melee ? Blow::melee : Blow::attacker_hit;
}

std::string_view column_name(Column column) {
  constexpr std::array<std::string_view, 5> names{"1 to 2", "1 to 1", "2 to 1", "3 to 1",
                                                  "worse than 1 to 2"};
  return names[static_cast<std::size_t>(column)];
}

Stakes stakes(const Battle& battle, Purpose purpose, PieceId unit, PieceId target, Reasons* why) {
  const Field& field = battle.field();
  if (purpose == Purpose::shot) {
    return {.needs = shot_number(battle, unit, target, field.aim(battle, unit, target).range, why)};
  }
  const Strengths sums = strengths(battle, unit, target, field.aspect(battle, unit, target), why);
  if (why != nullptr) {
    why->push_back({fmt::format("{} against {} counts as {}", sums.attack, sums.defence,
                                column_name(sums.column())),
                    "OD-21"});
  }
  return {.column = sums.column()};
}

std::string faces(int low, int high) {
  if (low == high) return std::to_string(low);
  return fmt::format("{} {} {}", low, high == low + 1 ? "or" : "to", high);
}

std::string faces(Column column, Blow blow) {
  int low = 7;
  int high = 0;
  for (int die = 1; die <= 6; ++die) {
    if (blow_of(column, die) == blow) {
      low = std::min(low, die);
      high = die;
    }
  }
  return high == 0 ? "" : faces(low, high);
}

}  // namespace acies::odds
