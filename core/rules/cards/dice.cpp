#include "core/rules/cards/dice.hpp"

#include <algorithm>

namespace acies::cards {
namespace {

void elephant_dice(const Battle& battle, PieceId target, Tally& dice) {
  if (battle.is_leader(target)) {
    dice.start(1, "CH-44", "elephants against a leader");
    return;
  }
  const Troop& enemy = battle.troop(target);
  if (enemy.elephant_dice > 0) {
    dice.start(enemy.elephant_dice, "TR-13", "elephants against these skirmishers");
  } else if (enemy.elephants() || enemy.warband() || enemy.arm == Arm::camels ||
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

void chill(const Battle& battle, PieceId roller, Tally& dice) {
  if (battle.side(roller) == battle.switches().cold && dice.value() > 1) {
    dice.add(-1, "TR-48", "for cold and hunger");
  }
}

void shot_dice(const Battle& battle, PieceId roller, Tally& dice) {
  const int halted = battle.troop(roller).shot_dice;
  const bool moved = battle.turn.moved.has(roller);
  dice.start(moved ? halted - 1 : halted, halted == 2 ? battle.phrases().cite("CH-26") : "TR-25",
             moved ? "shooting after a move" : "shooting at the halt");
}

void pila_dice(const Battle& battle, Tally& dice) {
  if (battle.fight.pila_for > 0) {
    dice.add(battle.fight.pila_for, "TR-29", "for their pila");
  }
  if (battle.fight.pila_against > 0) {
    dice.add(-std::min<int>(battle.fight.pila_against, dice.value()), "TR-29",
             "for the enemy's pila");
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

}  // namespace

Aspect aspect_of(const Battle& battle, PieceId attacker, PieceId defender) {
  if (attacker == battle.fight.attacker && defender == battle.fight.defender) {
    return battle.fight.aspect;
  }
  const Field& field = battle.field();
  const Aspect now = field.zone(battle, defender, battle.pose(defender), battle.at(attacker));
  return now == Aspect::front
             ? now
             : std::min(now, field.zone(battle, defender, battle.opening_pose(defender),
                                        battle.opening_pose(attacker).at));
}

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
    shot_dice(battle, roller, dice);
  } else {
    if (battle.troop(roller).elephants()) {
      elephant_dice(battle, target, dice);
    } else {
      base_dice(battle, roller, !replying, dice);
    }
    chill(battle, roller, dice);
  }
  battle.field().limit_dice(battle, purpose == Purpose::fire ? Verb::fire : Verb::attack, roller,
                            target, dice);
  if (!replying) {
    card_dice(battle, purpose, roller, dice);
    if (roller == battle.fight.attacker) {
      pila_dice(battle, dice);
    }
  } else if (aspect_of(battle, target, roller) == Aspect::rear) {
    dice.cap(2, "TR-28", "when taken in the rear");
  } else if (purpose == Purpose::battle_back && battle.field().outflanked(battle, roller)) {
    dice.cap(std::min((dice.value() + 1) / 2, 2), "BR-21", "while outflanked");
  }
  return dice.value();
}

int escape_dice(const Battle& battle, PieceId unit, Reasons* why) {
  Tally dice(why);
  base_dice(battle, unit, true, dice);
  chill(battle, unit, dice);
  return dice.value();
}

int pilum_dice(const Battle& battle, PieceId target, Reasons* why) {
  const Troop& troop = battle.troop(target);
  const bool close_order = troop.foot() && !troop.light_foot() && !troop.machines();
  Tally dice(why);
  dice.start(close_order ? 3 : 1, "TR-29",
             close_order ? "pila against close-order foot" : "pila against these troops");
  return dice.value();
}

int steadiness(const Battle& battle, Purpose purpose, PieceId roller, PieceId unit, Reasons* why) {
  Tally flags(why);
  if (battle.muster(unit).veteran && !battle.fight.sword_ignored) {
    flags.add(1, "TR-12", "as veterans");
  }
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
  const Arm arm = battle.troop(roller).arm;
  const bool frightened = troop.horse() && (arm == Arm::elephants || arm == Arm::camels);
  const int fright = frightened ? battle.customs().fright : 0;
  if (why != nullptr) {
    why->push_back({battle.field().length_words(troop.retreat) + " for each flag", troop.rule});
    if (frightened) {
      why->push_back(
          {"+" + battle.field().length_words(fright) + " because the horses take fright", "CH-9"});
    }
  }
  return troop.retreat + fright;
}

}  // namespace acies::cards
