// Which faces of a roll count (CH-24, TR-12, TR-26, TR-28).
#include "core/rules/cards/dice.hpp"

namespace acies::cards {
namespace {

constexpr std::uint8_t unlimited = 255;
/// More flags than this could not drive any unit further or cost it more.
constexpr std::uint8_t most_flags = 40;

void remark(Reasons* why, std::string_view text, RuleId rule) {
  if (why != nullptr) {
    why->push_back({std::string(text), rule});
  }
}

/// CH-24, BR-3, BR-21, TR-12.
std::uint8_t helmets_that_hit(const Battle& battle, Purpose purpose, PieceId roller, Reasons* why) {
  PieceSet near = battle.field().adjacent(battle, roller, battle.leaders(battle.side(roller)));
  if (battle.paired(roller)) {
    near.add(battle[roller].partner);
  }
  if (near.empty() || battle.troop(roller).elephants()) {
    if (!battle.muster(roller).veteran) {
      return 0;
    }
    remark(why, "one helmet hits for veterans", "TR-12");
    return 1;
  }
  if (purpose == Purpose::battle_back && battle.field().outflanked(battle, roller)) {
    remark(why, "helmets miss while outflanked", "BR-21");
    return 0;
  }
  if (!battle.switches().helmet_limit) {
    remark(why, "helmets hit with a leader near", "CH-24");
    return unlimited;
  }
  const bool great = near.has(battle.switches().great_leader);
  remark(why,
         great ? "two helmets hit with a great leader near" : "one helmet hits with a leader near",
         "BR-3");
  return great ? 2 : 1;
}

std::uint8_t swords_ignored(const Battle& battle, const Roll& roll, Reasons* why) {
  const Troop& troop = battle.troop(roll.target);
  if (troop.elephants()) {
    remark(why, "elephants ignore swords", "CH-46");
    return unlimited;
  }
  std::uint8_t ignored = 0;
  if (troop.arm == Arm::chariots) {
    remark(why, "chariots ignore one sword", "CH-9");
    ++ignored;
  }
  if (battle.paired(roll.target) && battle[roll.target].partner == battle.switches().great_leader) {
    remark(why, "a great leader's unit ignores one sword", "BR-4");
    ++ignored;
  }
  if (roll.purpose == Purpose::attack &&
      battle.field().fortified(battle, roll.roller, roll.target)) {
    remark(why, "the defences stop one sword", "CH-52");
    ++ignored;
  }
  return ignored;
}

std::uint8_t symbols_ignored(const Battle& battle, const Roll& roll, Reasons* why) {
  if (!battle.troop(roll.roller).horse()) {
    return 0;
  }
  const Arm arm = battle.troop(roll.target).arm;
  if (arm == Arm::camels) {
    remark(why, "camels ignore one hit from horse", "CH-9");
  } else if (arm == Arm::elephants) {
    remark(why, "elephants ignore one hit from horse", "CH-46");
  }
  return arm == Arm::camels || arm == Arm::elephants ? 1 : 0;
}

/// Uses up one of a count that may be unlimited.
bool spend(std::uint8_t& count) {
  if (count == 0) {
    return false;
  }
  if (count != unlimited) {
    --count;
  }
  return true;
}

Die::Effect hit(Roll& roll) {
  if (roll.hits < roll.enough + (roll.veteran ? 1 : 0)) {  // CH-25: spare hits are lost.
    ++roll.hits;
  }
  return Die::Effect::hit;
}

Die::Effect count_sword(Roll& roll) {
  if (roll.swords_hit && spend(roll.swords_ignored)) {
    return Die::Effect::ignored;
  }
  if (roll.swords_again) {  // CH-45, BR-23
    ++(roll.veteran ? roll.waiting : roll.dice);
  }
  if (roll.swords_hit) {
    roll.sword_hit = roll.veteran;
    return hit(roll);
  }
  return roll.swords_again ? Die::Effect::again : Die::Effect::miss;
}

/// TR-26, TR-49.
void count_missile(Roll& roll, Face face) {
  roll.last_shot = roll.last_shot && (face == Face::helmet || face == Face::sword);
  if (roll.wary_of_doubles) {
    const auto bit = static_cast<std::uint8_t>(1U << index(face));
    roll.doubled = (roll.shown & bit) != 0;
    roll.wary_of_doubles = !roll.doubled;
    roll.shown = roll.doubled ? 0 : roll.shown | bit;
  }
}

/// What hits in an attack, a battle back or a first strike.
void arm_for_melee(const Battle& battle, Roll& roll, Reasons* why) {
  const bool attacking = roll.purpose == Purpose::attack;
  const Aspect aspect = attacking ? aspect_of(battle, roll.roller, roll.target)
                                  : aspect_of(battle, roll.target, roll.roller);
  if (!attacking && aspect != Aspect::front) {
    remark(why,
           aspect == Aspect::rear ? "taken in the rear, so swords and helmets miss"
                                  : "taken in the flank, so swords and helmets miss",
           "TR-28");
    return;
  }
  roll.flags_hit = aspect == Aspect::rear;
  if (aspect != Aspect::front) {
    remark(
        why,
        roll.flags_hit ? "from the rear, so flags hit" : "from the flank, which blunts the reply",
        "TR-28");
  }
  roll.helmets = helmets_that_hit(battle, roll.purpose, roll.roller, why);
  roll.swords_hit = battle.troop(roll.roller).swords;
  roll.swords_ignored = roll.swords_hit ? swords_ignored(battle, roll, why) : 0;
  roll.swords_again = roll.swords_hit && battle.troop(roll.roller).elephants();
  if (roll.swords_again) {
    remark(why, "swords that hit are rolled again", "CH-45");
  }
  roll.veteran = roll.swords_hit && battle.muster(roll.target).veteran;
  if (roll.veteran) {
    remark(why, "veterans may ignore one sword or one flag", "TR-12");
  }
}

}  // namespace

Roll prepare_roll(const Battle& battle, Purpose purpose, PieceId roller, PieceId target, int dice,
                  Reasons* why) {
  Roll roll{.purpose = purpose,
            .roller = roller,
            .target = target,
            .dice = static_cast<std::uint8_t>(dice)};
  if (purpose == Purpose::pilum || purpose == Purpose::panic) {
    roll.flags_count = purpose == Purpose::panic;
    return roll;
  }
  if (purpose == Purpose::fire && battle.customs().ammunition) {
    roll.last_shot = true;
    roll.wary_of_doubles = battle.muster(roller).spends_on_doubles;
  }
  if (battle.is_leader(target)) {
    roll.helmets = unlimited;
    roll.enough = static_cast<std::uint8_t>(purpose == Purpose::leader_check ? dice : 1);  // CH-39
    return roll;
  }
  roll.symbol = battle.troop(target).symbol;
  roll.enough = battle[target].blocks;
  roll.flags_count =
      close_combat(purpose) || purpose == Purpose::fire || purpose == Purpose::skirmish;
  roll.swords_again = purpose == Purpose::skirmish;
  if (close_combat(purpose) || purpose == Purpose::at_evader) {
    roll.symbols_ignored = symbols_ignored(battle, roll, why);
  }
  if (close_combat(purpose)) {
    arm_for_melee(battle, roll, why);
  }
  return roll;
}

Die::Effect count_die(Roll& roll, Face face) {
  --roll.dice;
  if (roll.purpose == Purpose::pilum && face == Face::sword) {
    ++roll.hits;
    return Die::Effect::gain;
  }
  count_missile(roll, face);
  if (face == roll.symbol) {
    return spend(roll.symbols_ignored) ? Die::Effect::ignored : hit(roll);
  }
  if (face == Face::sword) {
    return count_sword(roll);
  }
  if ((face == Face::helmet && spend(roll.helmets)) || (face == Face::flag && roll.flags_hit)) {
    return hit(roll);
  }
  if (face == Face::flag && roll.flags_count) {
    if (roll.flags < most_flags) {
      ++roll.flags;
    }
    return Die::Effect::flag;
  }
  return Die::Effect::miss;
}

}  // namespace acies::cards
