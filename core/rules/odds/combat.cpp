#include "core/rules/odds/combat.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/rules/odds/wording.hpp"

namespace acies::odds {
namespace {

/// Calls `double_if` with each thing that may double one party's strength in an attack, and whether
/// it does. Halving the other party doubles this one (OD-19).
template <typename DoubleIf>
void each_doubling(const Battle& battle, PieceId unit, PieceId enemy, Ground here, Ground there,
                   bool attacking, bool outflanked, const DoubleIf& double_if) {
  const Troop& own = battle.troop(unit);
  const Troop& theirs = battle.troop(enemy);
  double_if(battle.paired(unit), "by their leader");
  double_if(attacking && outflanked, "from the flank or rear");
  double_if(own.kind == Kind::phalanx && theirs.cavalry() && (attacking || !outflanked),
            "for a phalanx against cavalry");
  double_if(!attacking && here == Ground::hill && there != Ground::hill, "on the hill");
  double_if((tangled(here) || tangled(there)) && (theirs.kind == Kind::phalanx || theirs.mounted()),
            "as woods or rough ground halve their enemy");
  double_if(there == Ground::shallows, "as the shallows halve their enemy");
  double_if(own.elephants() && theirs.cavalry(), "as elephants halve cavalry");
}

bool outflanks(const Battle& battle, PieceId target, Aspect aspect) {
  return aspect != Aspect::front && !battle.troop(target).camp();
}

void explain_strength(const Battle& battle, PieceId unit, PieceId enemy, bool attacking,
                      bool outflanked, Reasons& why) {
  const std::string_view label = attacking ? "attack" : "defence";
  int strength = battle.strength(unit);
  why.push_back({fmt::format("{} {} for {}{}", label, strength, the(battle, unit),
                             battle.disordered.has(unit) ? ", in disorder" : ""),
                 "OD-18"});
  each_doubling(
      battle, unit, enemy, battle.ground(unit), battle.ground(enemy), attacking, outflanked,
      [&](bool applies, std::string_view cause) {
        if (!applies) return;
        strength *= 2;
        why.push_back({fmt::format("{} doubled to {} {}", label, strength, cause), "OD-20"});
      });
}

/// OD-16, by class, then mounted or foot, then range.
constexpr std::array<std::array<int, 3>, 4> shot_table{
    {{4, 2, 1}, {2, 1, 0}, {3, 1, 0}, {1, 0, 0}}};

const std::array<int, 3>& shot_row(const Troop& shooter, const Troop& target) {
  return shot_table[(shooter.missile == Missile::a ? 0U : 2U) + (target.mounted() ? 0U : 1U)];
}

void explain_shot(const Battle& battle, PieceId unit, PieceId target, int range, int number,
                  bool cover, Reasons& why) {
  why.push_back(
      {fmt::format("{} or less for {} missiles at {} within {}", number,
                   battle.troop(unit).missile == Missile::a ? "long-range" : "short-range",
                   battle.troop(target).mounted() ? "mounted troops" : "foot",
                   battle.field().paces(range)),
       "OD-16"});
  if (cover) why.push_back({fmt::format("cut to {} by the trees", number - 1), "OD-16"});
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
  const Troop& shooter = battle.troop(unit);
  if (range < 1 || range > shooter.range()) return 0;
  const int number = shot_row(shooter, battle.troop(target))[static_cast<std::size_t>(range - 1)];
  const bool cover = battle.ground(target) == Ground::woods;
  if (why != nullptr) explain_shot(battle, unit, target, range, number, cover, *why);
  return cover ? number - 1 : number;
}

int clear_shot(const Battle& battle, PieceId unit, PieceId target) {
  if (battle.setup().camps.has(target)) return 0;
  const int range = battle.field().clear_range(battle, unit, target, battle.troop(unit).range());
  return range == 0 ? 0 : std::max(0, shot_number(battle, unit, target, range));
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
  if (why != nullptr) {
    explain_strength(battle, unit, target, true, outflanks(battle, target, aspect), *why);
    explain_strength(battle, target, unit, false, outflanks(battle, target, aspect), *why);
  }
  const Strengths times = multipliers(battle, unit, target, aspect);
  return {times.attack * battle.strength(unit), times.defence * battle.strength(target)};
}

Strengths multipliers(const Battle& battle, PieceId unit, PieceId target, Aspect aspect) {
  const Ground below = battle.ground(unit);
  const Ground ahead = battle.ground(target);
  const bool outflanked = outflanks(battle, target, aspect);
  Strengths times{1, 1};
  each_doubling(battle, unit, target, below, ahead, true, outflanked,
                [&](bool applies, const char* /*cause*/) { times.attack *= applies ? 2 : 1; });
  each_doubling(battle, target, unit, ahead, below, false, outflanked,
                [&](bool applies, const char* /*cause*/) { times.defence *= applies ? 2 : 1; });
  return times;
}

Blow blow_of(Column column, int die) {
  const Results results = results_table[static_cast<std::size_t>(column)];
  if (die <= results.attacker_hit) return Blow::attacker_hit;
  return die <= results.attacker_hit + results.melee ? Blow::melee : Blow::defender_hit;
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
