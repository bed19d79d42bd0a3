#include "core/rules/cards/targets.hpp"

#include "core/rules/cards/bodies.hpp"
#include "core/rules/cards/dice.hpp"

namespace acies::cards {
namespace {

Bar manner_bar(const Battle& battle, Verb verb, PieceId unit) {
  if (battle.turn.moved.has(unit)) {
    if (const Bar bar = battle.field().footing(battle, unit).no_battle) {
      return bar;
    }
  }
  if (verb == Verb::fire) {
    if (battle.troop(unit).range == 0) {
      return Refusal{"These troops have nothing to shoot with.", "CH-26"};
    }
    if (battle.empty_handed.has(unit)) {
      return Refusal{"These troops are out of ammunition.", "TR-26"};
    }
    if (battle.step() == Step::bonus_combat) {
      return Refusal{"A bonus combat is fought hand to hand.", "CH-37"};
    }
    if (battle.under(Card::at_the_run) || battle.under(Card::charge) || battle.under(Card::press)) {
      return Refusal{"Nobody shoots under this card.", "CH-14"};
    }
    return std::nullopt;
  }
  if (battle.under(Card::shoot_and_run) || battle.under(Card::hail)) {
    return Refusal{"This card allows shooting only.", "CH-14"};
  }
  if (battle.turn.backed.has(unit)) {
    return Refusal{"A unit that stepped back cannot attack this turn.", "TR-19"};
  }
  if (verb == Verb::skirmish && !battle.muster(unit).skirmishes) {
    return Refusal{"These troops cannot skirmish.", "BR-23"};
  }
  return std::nullopt;
}

Bar aim_bar(const Battle& battle, Verb verb, PieceId unit, PieceId target) {
  if (const Bar bar = battle.field().reach_bar(battle, verb, unit, target)) {
    return bar;
  }
  if (verb == Verb::skirmish && battle.is_leader(target)) {
    return Refusal{"A skirmish cannot harm a lone leader.", "BR-23"};
  }
  if (dice_for(battle, purpose_of(verb), unit, target, nullptr) <= 0) {
    return Refusal{"The unit would have no dice to roll.", "CH-23"};
  }
  return std::nullopt;
}

bool charge_waits(const Battle& battle) {
  return !((battle.turn.chargers & battle.present) - battle.turn.fought).empty();
}

}  // namespace

Bar target_bar(const Battle& battle, Verb verb, PieceId unit, PieceId target) {
  if (!battle.stands(opponent(battle.side(unit))).has(target)) {
    return Refusal{"The target must be an enemy unit or lone leader.", "CH-28"};
  }
  if (const Bar bar = manner_bar(battle, verb, unit)) {
    return bar;
  }
  return aim_bar(battle, verb, unit, target);
}

void list_targets(const Battle& battle, PieceId unit, ActionList& actions) {
  const PieceSet enemies = battle.stands(opponent(battle.side(unit)));
  const PieceSet near = battle.field().adjacent(battle, unit, enemies);
  for (const Verb verb : {Verb::attack, Verb::skirmish, Verb::fire}) {
    const PieceSet candidates = verb == Verb::fire ? enemies : near;
    if (candidates.empty() || manner_bar(battle, verb, unit)) {
      continue;
    }
    for (const PieceId target : candidates) {
      if (!aim_bar(battle, verb, unit, target)) {
        actions.push_back(make(verb, target));
      }
    }
  }
}

bool has_target(const Battle& battle, PieceId unit) {
  ActionList actions;
  list_targets(battle, unit, actions);
  return !actions.empty();
}

Verb likely_verb(const Battle& battle, PieceId unit, PieceId target) {
  const Field& field = battle.field();
  const bool far = field.adjacent(battle, unit, only(target)).empty() ||
                   (field.reach_bar(battle, Verb::attack, unit, target) &&
                    !field.reach_bar(battle, Verb::fire, unit, target));
  return far && battle.troop(unit).range > 0 ? Verb::fire : Verb::attack;
}

Bar fighter_bar(const Battle& battle, PieceId unit) {
  if (!battle.turn.ordered.has(unit) || !battle.present.has(unit)) {
    return Refusal{"That piece has no order this turn.", "CH-11"};
  }
  if (battle.is_leader(unit)) {
    return Refusal{"Leaders do not fight by themselves.", "CH-43"};
  }
  if (battle.turn.fought.has(unit)) {
    return Refusal{"That unit has done all that it can this turn.", "CH-12"};
  }
  if (battle.turn.winded.has(unit)) {
    return Refusal{"That unit has moved too far to fight this turn.", "CH-8"};
  }
  if (has_target(battle, unit)) {
    if (battles_open(battle, unit) > 0) {
      return std::nullopt;
    }
    return charge_waits(battle)
               ? Refusal{"The battles left are kept for the charging warbands.", "TR-22"}
               : Refusal{"The card has no battle left for that unit.", "TR-16"};
  }
  if (battle.turn.backed.has(unit) && !battle.can_shoot(unit)) {
    return manner_bar(battle, Verb::attack, unit);
  }
  const Bar ground =
      battle.turn.moved.has(unit) ? battle.field().footing(battle, unit).no_battle : Bar{};
  return ground.value_or(Refusal{"That unit has no enemy in reach.", "CH-28"});
}

PieceSet fighters(const Battle& battle) {
  return unbarred(battle, battle.turn.ordered - battle.turn.fought, fighter_bar);
}

bool charge_is_owed(const Battle& battle) {
  return !battle.turn.chargers.empty() && !(battle.turn.chargers & fighters(battle)).empty();
}

}  // namespace acies::cards
