#include "core/rules/cards/dice.hpp"

#include <algorithm>

namespace acies::cards {
namespace {

constexpr std::uint8_t unlimited = 255;
/// More flags than this could not drive any unit further or cost it more.
constexpr std::uint8_t most_flags = 40;

constexpr bool close_combat(Purpose purpose) {
  return purpose == Purpose::attack || purpose == Purpose::battle_back ||
         purpose == Purpose::first_strike;
}

void remark(Reasons* why, std::string_view text, RuleId rule) {
  if (why != nullptr) {
    why->push_back({std::string(text), rule});
  }
}

void elephant_dice(const Battle& battle, PieceId target, Tally& dice) {
  if (battle.is_leader(target)) {
    dice.start(1, "CH-44", "elephants against a leader");
    return;
  }
  const Troop& enemy = battle.troop(target);
  if (enemy.elephants() || enemy.warband() || enemy.arm == Arm::camels ||
      enemy.type == TroopType::heavy_chariots) {
    dice.start(3, "CH-44", "elephants against these troops");
  } else {
    dice.start(enemy.dice, "CH-44", "elephants, matching their enemy");
  }
}

void base_dice(const Battle& battle, PieceId roller, bool attacking, Tally& dice) {
  const Troop& troop = battle.troop(roller);
  dice.start(attacking ? troop.dice : troop.back_dice, troop.rule, troop.name);
  if (fresh(battle, roller)) {
    dice.add(1, "CH-7", "while fresh");
  }
}

void card_dice(const Battle& battle, Purpose purpose, PieceId roller, Tally& dice) {
  if (!battle.turn.ordered.has(roller)) {
    return;
  }
  const bool bonus = battle.fight.bonus || battle.step() == Step::bonus_combat;
  if (battle.under(Card::seize)) {
    dice.add(1, "CH-16", "from the card");
  } else if (purpose != Purpose::fire && battle.under(Card::charge)) {
    dice.add(1, "CH-14", "for the charge");
  } else if (purpose != Purpose::fire && battle.under(Card::press) && !bonus) {
    dice.add(2, "CH-14", "from the card");
  }
}

/// CH-24, BR-3, BR-21.
std::uint8_t helmets_that_hit(const Battle& battle, Purpose purpose, PieceId roller, Reasons* why) {
  PieceSet near = battle.field().adjacent(battle, roller, battle.leaders(battle.side(roller)));
  if (battle.paired(roller)) {
    near.add(battle[roller].partner);
  }
  if (near.empty() || battle.troop(roller).elephants()) {
    return 0;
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
  if (roll.hits < roll.enough) {  // CH-25: spare hits are lost.
    ++roll.hits;
  }
  return Die::Effect::hit;
}

Die::Effect count_sword(Roll& roll) {
  if (roll.swords_hit && spend(roll.swords_ignored)) {
    return Die::Effect::ignored;
  }
  if (roll.swords_again) {  // CH-45, BR-23
    ++roll.dice;
  }
  if (roll.swords_hit) {
    return hit(roll);
  }
  return roll.swords_again ? Die::Effect::again : Die::Effect::miss;
}

}  // namespace

bool fresh(const Battle& battle, PieceId unit) {
  if (unit == battle.fight.attacker) {
    return battle.fight.attacker_fresh;
  }
  if (unit == battle.fight.defender) {
    return battle.fight.defender_fresh;
  }
  const int needed = battle.troop(unit).fresh_blocks();
  return needed > 0 && battle[unit].blocks >= needed;
}

int dice_for(const Battle& battle, Purpose purpose, PieceId roller, PieceId target, Reasons* why) {
  Tally dice(why);
  if (purpose == Purpose::skirmish) {
    dice.start(1, "BR-23", "a skirmish, again on a sword");
    return dice.value();
  }
  const bool replying = purpose == Purpose::battle_back || purpose == Purpose::first_strike;
  if (purpose == Purpose::fire) {
    const bool moved = battle.turn.moved.has(roller);
    dice.start(moved ? 1 : 2, "CH-26", moved ? "shooting after a move" : "shooting at the halt");
  } else if (battle.troop(roller).elephants()) {
    elephant_dice(battle, target, dice);
  } else {
    base_dice(battle, roller, !replying, dice);
  }
  battle.field().limit_dice(battle, purpose == Purpose::fire ? Verb::fire : Verb::attack, roller,
                            target, dice);
  if (!replying) {
    card_dice(battle, purpose, roller, dice);
  } else if (purpose == Purpose::battle_back && battle.field().outflanked(battle, roller)) {
    dice.cap(std::min((dice.value() + 1) / 2, 2), "BR-21", "while outflanked");
  }
  return dice.value();
}

int escape_dice(const Battle& battle, PieceId unit, Reasons* why) {
  Tally dice(why);
  base_dice(battle, unit, true, dice);
  return dice.value();
}

Roll prepare_roll(const Battle& battle, Purpose purpose, PieceId roller, PieceId target, int dice,
                  Reasons* why) {
  Roll roll{.purpose = purpose,
            .roller = roller,
            .target = target,
            .dice = static_cast<std::uint8_t>(dice)};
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
    roll.helmets = helmets_that_hit(battle, purpose, roller, why);
    roll.swords_hit = battle.troop(roller).swords;
    roll.swords_ignored = roll.swords_hit ? swords_ignored(battle, roll, why) : 0;
    roll.swords_again = roll.swords_hit && battle.troop(roller).elephants();
    if (roll.swords_again) {
      remark(why, "swords that hit are rolled again", "CH-45");
    }
  }
  return roll;
}

Die::Effect count_die(Roll& roll, Face face) {
  --roll.dice;
  if (face == roll.symbol) {
    return spend(roll.symbols_ignored) ? Die::Effect::ignored : hit(roll);
  }
  if (face == Face::sword) {
    return count_sword(roll);
  }
  if (face == Face::helmet && spend(roll.helmets)) {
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

int steadiness(const Battle& battle, Purpose purpose, PieceId roller, PieceId unit, Reasons* why) {
  Tally flags(why);
  if (battle.troop(unit).elephants()) {
    if (close_combat(purpose) && battle.troop(roller).horse()) {
      flags.add(1, "CH-46", "for elephants against horse");
    }
    return flags.value();
  }
  if (battle.paired(unit)) {
    flags.add(1, "CH-33", "for their leader");
  }
  if (battle.field().adjacent(battle, unit, battle.stands(battle.side(unit))).size() >= 2) {
    flags.add(1, "CH-33", "for friends beside them");
  }
  if (fresh(battle, unit)) {
    flags.add(1, "CH-7", "while fresh");
  }
  if (purpose != Purpose::battle_back && purpose != Purpose::first_strike &&
      battle.field().fortified(battle, roller, unit)) {
    flags.add(1, "CH-52", "for the defences");
  }
  return flags.value();
}

int retreat_per_flag(const Battle& battle, PieceId roller, PieceId unit, Reasons* why) {
  const Troop& troop = battle.troop(unit);
  Tally hexes(why);
  hexes.start(troop.retreat, troop.rule, "each flag");
  const Arm arm = battle.troop(roller).arm;
  if (troop.horse() && (arm == Arm::elephants || arm == Arm::camels)) {
    hexes.add(1, "CH-9", "because the horses take fright");
  }
  return hexes.value();
}

}  // namespace acies::cards
