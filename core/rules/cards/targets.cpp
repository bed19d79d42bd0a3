#include "core/rules/cards/targets.hpp"

#include "core/rules/cards/bodies.hpp"
#include "core/rules/cards/dice.hpp"

namespace acies::cards {
namespace {

Bar footing_bar(const Battle& battle, PieceId unit) {
  return battle.turn.moved.has(unit) ? battle.field().footing(battle, unit).no_battle : Bar{};
}

Bar manner_bar(const Battle& battle, Verb verb, PieceId unit) {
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

/// For a target that is in reach.
Bar blow_bar(const Battle& battle, Verb verb, PieceId unit, PieceId target) {
  if (verb == Verb::skirmish && battle.is_leader(target)) {
    return Refusal{"A skirmish cannot harm a lone leader.", "BR-23"};
  }
  if (dice_for(battle, purpose_of(verb), unit, target, nullptr) <= 0) {
    return Refusal{"The unit would have no dice to roll.", "CH-23"};
  }
  return std::nullopt;
}

/// Calls `enough` with each way for `unit` to battle, until it says so. Says whether it did.
template <typename Enough>
bool find_targets(const Battle& battle, PieceId unit, const Enough& enough) {
  const Field& field = battle.field();
  const auto find = [&](Verb verb) {
    if (manner_bar(battle, verb, unit)) {
      return false;
    }
    Sieve targets(battle.stands(opponent(battle.side(unit))));
    field.sift_reach(battle, verb, unit, targets);
    if (targets.left().empty() || footing_bar(battle, unit)) {
      return false;
    }
    for (const PieceId target : targets.left()) {
      if ((verb != Verb::fire || !field.sight_bar(battle, unit, target)) &&
          !blow_bar(battle, verb, unit, target) && enough(make(verb, target))) {
        return true;
      }
    }
    return false;
  };
  return find(Verb::attack) || (battle.muster(unit).skirmishes && find(Verb::skirmish)) ||
         (battle.can_shoot(unit) && find(Verb::fire));
}

/// Drops the pieces that could not battle whatever their targets.
void sift_fighters(const Battle& battle, Sieve& pieces) {
  const Turn& turn = battle.turn;
  pieces.keep(turn.ordered & battle.present, "That piece has no order this turn.", "CH-11");
  pieces.drop(battle.setup().leaders, "Leaders do not fight by themselves.", "CH-43");
  pieces.drop(turn.fought, "That unit has done all that it can this turn.", "CH-12");
  pieces.drop(turn.winded, "That unit has moved too far to fight this turn.", "CH-8");
}

PieceSet ready_to_fight(const Battle& battle) {
  Sieve pieces(battle.turn.ordered);
  sift_fighters(battle, pieces);
  return pieces.left();
}

bool finds_fight(const Battle& battle, PieceId unit) {
  return has_target(battle, unit) && battles_open(battle, unit) > 0;
}

bool charge_waits(const Battle& battle) {
  return !((battle.turn.chargers & battle.present) - battle.turn.fought).empty();
}

}  // namespace

Bar target_bar(const Battle& battle, Verb verb, PieceId unit, PieceId target) {
  if (!battle.stands(opponent(battle.side(unit))).has(target)) {
    return Refusal{"The target must be an enemy unit or lone leader.", "CH-28"};
  }
  Bar bar = footing_bar(battle, unit);
  bar = bar ? bar : manner_bar(battle, verb, unit);
  bar = bar ? bar : battle.field().reach_bar(battle, verb, unit, target);
  return bar ? bar : blow_bar(battle, verb, unit, target);
}

void list_targets(const Battle& battle, PieceId unit, ActionList& actions) {
  find_targets(battle, unit, [&](Action action) {
    actions.push_back(action);
    return false;
  });
}

bool has_target(const Battle& battle, PieceId unit) {
  return find_targets(battle, unit, [](Action /*action*/) { return true; });
}

Verb likely_verb(const Battle& battle, PieceId unit, PieceId target) {
  const Field& field = battle.field();
  const bool far = field.adjacent(battle, unit, only(target)).empty() ||
                   (field.reach_bar(battle, Verb::attack, unit, target) &&
                    !field.reach_bar(battle, Verb::fire, unit, target));
  return far && battle.troop(unit).range > 0 ? Verb::fire : Verb::attack;
}

Bar fighter_bar(const Battle& battle, PieceId unit) {
  Bar bar;
  Sieve one(only(unit), &bar);
  sift_fighters(battle, one);
  if (bar || finds_fight(battle, unit)) {
    return bar;
  }
  if (has_target(battle, unit)) {
    return charge_waits(battle)
               ? Refusal{"The battles left are kept for the charging warbands.", "TR-22"}
               : Refusal{"The card has no battle left for that unit.", "TR-16"};
  }
  if (const Bar ground = footing_bar(battle, unit)) {
    return ground;
  }
  if (battle.turn.backed.has(unit) && !battle.can_shoot(unit)) {
    return manner_bar(battle, Verb::attack, unit);
  }
  return Refusal{"That unit has no enemy in reach.", "CH-28"};
}

PieceSet fighters(const Battle& battle) {
  return those(ready_to_fight(battle), [&](PieceId unit) { return finds_fight(battle, unit); });
}

PieceSet first_fighters(const Battle& battle) {
  return first_two(ready_to_fight(battle), [&](PieceId unit) { return finds_fight(battle, unit); });
}

bool charge_is_owed(const Battle& battle) {
  const auto attacks = [&](PieceId unit) { return finds_fight(battle, unit); };
  return !those(battle.turn.chargers & ready_to_fight(battle), attacks).empty();
}

}  // namespace acies::cards
