// The hint's one line on why an action is good. Each is checked against the rules' own answers.
#include <algorithm>

#include <fmt/format.h>

#include "core/rules/odds/combat.hpp"
#include "core/rules/odds/doctrine/doctrine.hpp"
#include "core/rules/odds/doctrine/survey.hpp"
#include "core/rules/odds/steps.hpp"
#include "core/rules/odds/tactics/exchange.hpp"

namespace acies::odds {
namespace {

const Doctrine& first_doctrine(const Battle& battle) {
  return school_of(battle.setup()).doctrines.front();
}

/// The next step of a plan or, where that runs out, of the first doctrine.
Action next_step(const Battle& battle, std::span<const Action>& plan) {
  if (!plan.empty()) {
    const Action step = plan.front();
    plan = plan.subspan(1);
    return step;
  }
  Choices choices;
  advice_on(battle, first_doctrine(battle), choices);
  return std::ranges::max_element(choices, {}, &Choice::score)->action;
}

Appraisal appraisal_of(const Battle& battle, PieceId unit) {
  const Prices prices(battle, Creed(first_doctrine(battle)), battle.side(unit));
  return Survey(battle, prices, unit).appraise(battle.pose(unit), false);
}

template <typename Test>
bool any_among(PieceSet pieces, const Test& test) {
  for (const PieceId piece : pieces) {
    if (test(piece)) return true;
  }
  return false;
}

/// Whether another unit can still attack the same target this turn.
bool seconded(const Battle& battle, PieceId unit, PieceId target) {
  const PieceSet spent = battle.phase == Phase::combat ? battle.acted : PieceSet{};
  return any_among(battle.enemies(target) - spent, [&](PieceId other) {
    return other != unit && can_attack(battle, other, target);
  });
}

std::string why_engage(const Battle& battle, PieceId unit, const Appraisal& there) {
  const PieceId target = there.target;
  if (there.aspect != Aspect::front) {
    return fmt::format("Takes them in the {}, which doubles your attack.",
                       there.aspect == Aspect::flank ? "flank" : "rear");
  }
  if (battle.disordered.has(target)) return "Closes on troops in disorder: one hit destroys them.";
  if (seconded(battle, unit, target))
    return "Gangs up on them: one hit disorders, the next destroys.";
  const Column column = strengths(battle, unit, target, there.aspect).column();
  if (column >= Column::two_to_one) {
    return fmt::format("Closes with weaker troops, to attack at {}.", column_name(column));
  }
  return "Closes to attack. A leader or a second unit would tip the fight.";
}

/// `after` is the same step of the battle, with the unit where its move ends.
std::string why_move(const Battle& before, const Battle& after, PieceId unit) {
  const Side side = before.side(unit);
  if (after.leaders(opponent(side)) != before.leaders(opponent(side))) {
    return "Captures a leader who has been left alone.";
  }
  const Appraisal here = appraisal_of(before, unit);
  const Appraisal there = appraisal_of(after, unit);
  if (there.target != PieceId::none) return why_engage(after, unit, there);
  const bool safer = there.danger < here.danger;
  const bool nearer = there.distance < here.distance;
  if (before.disordered.has(unit) && safer) {
    return "Makes shaken troops safer: one more hit would destroy them.";
  }
  if (here.hits > 0 && there.hits == 0) return "Gets them out from under the enemy's arrows.";
  if (any_among(after.enemies(unit),
                [&](PieceId enemy) { return shot_chance(after, unit, enemy) > 0; })) {
    return "Puts the enemy within their range, for a shot in the enemy's turn.";
  }
  if (nearer && any_among(before.enemies(unit),
                          [&](PieceId enemy) { return cut_off(before, unit, enemy); })) {
    return "Works towards the enemy, round ground that they cannot cross.";
  }
  if (any_among(after.units(side), [&](PieceId other) {
        return other != unit && after.field().abreast(after, unit, other);
      })) {
    return "Keeps the line, so that each unit guards its neighbour's flank.";
  }
  if (after.ground(unit) == Ground::hill && before.ground(unit) != Ground::hill) {
    return "Takes the hill, which doubles their defence against those below.";
  }
  if (safer) return "Leaves them less open to the enemy's next attack.";
  if (nearer) {
    return there.danger == 0 ? "Advances, without giving the enemy a good charge."
                             : "Advances, to be nearer the fight next turn.";
  }
  return after.at(unit) == before.at(unit) ? "Turns them, ready for their next move."
                                           : "Shifts their ground, ready for their next move.";
}

/// Plays out the move of the unit in hand, which begins with `order`.
std::string why_order(const Battle& battle, Action order, std::span<const Action> rest) {
  const PieceId unit = battle.selected;
  Battle played = battle;
  Battle after = battle;
  for (; is_movement(verb_of(order)); order = next_step(played, rest)) {
    const March march = played.field().march(played, unit, order);
    after.place(unit, march.end());
    if (march.leaves_zone) after.withdrawn.add(unit);
    if (!battle.switches().move_and_fire) after.winded.add(unit);
    for (const PieceId leader : march.captives) after.lift(leader, Status::lost);
    act(played, order, nullptr);
    if (played.phase != Phase::move || played.selected != unit) break;
  }
  return why_move(battle, after, unit);
}

std::string why_lead(const Battle& battle, PieceId unit) {
  const bool attacks = any_among(battle.enemies(unit),
                                 [&](PieceId enemy) { return can_attack(battle, unit, enemy); });
  if (battle.disordered.has(unit))
    return "He will rally these shaken troops at the end of the turn.";
  return attacks ? "He doubles their attack, and rallies them if they are shaken."
                 : "He doubles their defence, should the enemy attack them.";
}

std::string why_shoot(const Battle& battle, PieceId target) {
  const int chance = shot_chance(battle, battle.selected, target);
  const bool charging = any_among(battle.enemies(target),
                                  [&](PieceId own) { return can_attack(battle, target, own); });
  return fmt::format("{} in 6 to {}.", chance,
                     battle.disordered.has(target) ? "destroy them, as they are already in disorder"
                     : charging                    ? "disorder them before they can attack"
                                                   : "disorder them, and shooting risks nothing");
}

std::string why_attack(const Battle& battle, PieceId target) {
  const PieceId unit = battle.selected;
  const Column column = stakes(battle, Purpose::attack, unit, target).column;
  int chance = 0;
  for (int die = 1; die <= 6; ++die)
    chance += harms_defender(battle, target, blow_of(column, die)) ? 1 : 0;
  const std::string_view result = battle.disordered.has(target) ? "destroy them"
                                  : seconded(battle, unit, target)
                                      ? "disorder them for your next attack"
                                      : "disorder them";
  return fmt::format("At odds of {}, {} in 6 to {}.", column_name(column), chance, result);
}

std::string why_stop(const Battle& battle) {
  switch (battle.phase) {
    case Phase::move:
      return battle.spent > 0 ? "They are well placed, and need go no further."
                              : "The rest of your troops do best to hold their ground.";
    case Phase::lead:
      return "A leader who stays off the field cannot be killed.";
    case Phase::fire:
      return "Holds your fire, and lets the enemy go on.";
    default:
      return "The attacks that are left risk more than they would win.";
  }
}

}  // namespace

std::string reason_for(const Battle& battle, std::span<const Action> plan) {
  const Action action = next_step(battle, plan);
  switch (verb_of(action)) {
    case Verb::select: {
      Battle picked = battle;
      act(picked, action, nullptr);
      std::span<const Action> rest = plan;
      const Verb next = verb_of(next_step(picked, rest));
      if (is_movement(next) || is_blow(next)) return reason_for(picked, plan);
      return battle.phase == Phase::move ? "These troops have still to move this turn."
                                         : "These troops have an enemy within reach.";
    }
    case Verb::lead:
      return why_lead(battle, action.piece);
    case Verb::fire:
      return why_shoot(battle, action.piece);
    case Verb::attack:
      return why_attack(battle, action.piece);
    case Verb::done:
      return why_stop(battle);
    case Verb::resign:
      return "Gives up the battle.";
    default:
      return why_order(battle, action, plan);
  }
}

}  // namespace acies::odds
