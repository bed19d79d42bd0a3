#include "core/rules/cards/doctrine/reasons.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/rules/cards/combat.hpp"
#include "core/rules/cards/dice.hpp"
#include "core/rules/cards/doctrine/appraisal.hpp"
#include "core/rules/cards/doctrine/boards.hpp"
#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/orders.hpp"
#include "core/rules/cards/tactics/exchange.hpp"
#include "core/rules/cards/targets.hpp"
#include "core/rules/cards/wording.hpp"

namespace acies::cards::doctrine {
namespace {

/// A change in a unit's danger that is worth a mention.
constexpr int real_danger = 20;

// An aim is the end of a sentence that starts "To" or "Lets you".

std::string_view aim_of_strike(const Battle& battle, const Strike& strike) {
  if (battle.is_leader(strike.target)) return "catch an enemy leader on his own";
  if (strike.verb != Verb::attack) return "shoot, with no risk of a blow in return";
  if (strike.aspect == Aspect::rear) return "take the enemy in the rear";
  if (strike.aspect == Aspect::flank) return "take the enemy in the flank";
  return battle[strike.target].blocks == 1 ? "finish off a unit that has one block left"
                                           : "strike first, with the odds on your side";
}

std::string_view aim_of_move(Appraisal& appraisal, PieceId piece, const Option& option) {
  Survey& survey = appraisal.survey();
  const Battle& battle = survey.battle();
  if (battle.in_reserve(piece)) return "bring fresh troops to the battle";
  if (battle.is_leader(piece)) {
    return option.host == PieceId::none ? "find a better place for a leader"
                                        : "put a leader with a unit, to steady it";
  }
  const Post& before = survey.post(piece);
  const Post after = survey.post_at(piece, option.pose);
  const Strike strike = appraisal.strike(battle, after, option);
  if (strike.target != PieceId::none && strike.value > 0) return aim_of_strike(battle, strike);
  if (before.afloat && !after.afloat) return "get ashore, where the troops can fight";
  if (appraisal.danger(after) + real_danger < appraisal.danger(before)) {
    return "find safer ground before the enemy's turn";
  }
  if (appraisal.opening(after).aspect != Aspect::front) return "threaten the enemy's flank";
  if (after.friends.size() >= 2 && before.friends.size() < 2) {
    return "close ranks: two friends alongside steady a unit";
  }
  if (after.pose.at == before.pose.at) return "face a new way, ready for the next turn";
  if (after.to_go >= before.to_go) return "take up a better place for the next turn";
  if (after.screens()) return "send skirmishers forward to harass the enemy";
  return after.friends.empty() ? "close on the enemy" : "advance with friends alongside";
}

Option option_of(Survey& survey, PieceId piece, const Route& route) {
  const Battle& battle = survey.battle();
  Option option{.action = route.action(Verb::move),
                .pose = route.end(),
                .host = battle.field().companion(battle, piece, route.end())};
  if (!battle.is_leader(piece)) {
    option.battles = Survey::has_breath(battle, battle.troop(piece), route.length());
    if (!route.by(Verb::back)) option.contacts = survey.contacts(piece, option.pose);
  }
  return option;
}

/// What an order to `piece` is for: the move that `plan` gives it, or else its best.
std::string_view aim_of_order(Appraisal& appraisal, PieceId piece, std::span<const Action> plan) {
  Survey& survey = appraisal.survey();
  const Battle& battle = survey.battle();
  if (battle.in_reserve(piece)) return aim_of_move(appraisal, piece, {});
  if (battle.moving() && plan.size() > 1) {
    if (const Way way = ordered_move(battle, piece, plan[1])) {
      return aim_of_move(appraisal, piece, option_of(survey, piece, *way));
    }
  }
  Options options;
  if (free_to_move(battle, piece)) survey.add_moves(battle, piece, false, options);
  Option best = appraisal.halt(piece);
  int most = appraisal.prospect(battle, piece, best).total();
  for (const Option& option : options) {
    if (const int value = appraisal.prospect(battle, piece, option).total(); value > most) {
      most = value;
      best = option;
    }
  }
  if (verb_of(best.action) != Verb::done) return aim_of_move(appraisal, piece, best);
  const Strike strike =
      battle.is_leader(piece) ? Strike{} : appraisal.strike(battle, survey.post(piece), best);
  return strike.target == PieceId::none ? "move up once the others have made room"
                                        : aim_of_strike(battle, strike);
}

/// The piece of `pieces` that has most to gain from its order.
PieceId keenest(Appraisal& appraisal, PieceSet pieces) {
  PieceId best = pieces.front();
  int most = 0;
  for (const PieceId piece : pieces) {
    if (const int gain = appraisal.order(appraisal.survey().battle(), piece).total(); gain > most) {
      most = gain;
      best = piece;
    }
  }
  return best;
}

std::string card_reason(const Battle& battle, std::span<const Action> plan) {
  Battle ordered = battle;
  take_effect(ordered, card_of(plan.front()));
  if (ordered.under(Card::rally)) return "Rolls to win back lost blocks near your leaders.";
  if (ordered.under(Card::seize)) return "Rolls for orders, and each ordered unit gains a die.";
  PieceSet pieces;
  for (const Action action : plan) {
    if (verb_of(action) == Verb::order) pieces = pieces | covered(ordered, action.piece);
  }
  if (pieces.empty()) pieces = orderable(ordered);
  if (pieces.empty()) return "Throws away a card that is no use now, and draws another.";
  if (ordered.under(Card::press))
    return "Each unit at grips with the enemy attacks with two more dice.";
  if (ordered.under(Card::hail)) return "Every unit with a target shoots twice, at no risk.";
  return with_survey(ordered, [&](Survey& survey) {
    Appraisal appraisal(survey);
    return fmt::format("Lets you {}.", aim_of_order(appraisal, keenest(appraisal, pieces), {}));
  });
}

std::string attack_reason(Survey& survey, PieceId unit, Action action) {
  const Battle& battle = survey.battle();
  if (battle.is_leader(action.piece)) return "Their leader is alone: one helmet would kill him.";
  const Post& to = survey.post(action.piece);
  if (verb_of(action) != Verb::attack) {
    if (to.blocks == 1) return "One hit would finish them, and they cannot hit back.";
    return "Wears them down, and they cannot hit back.";
  }
  const Terms terms = exact_terms(battle, unit, action.piece);
  const Clash met = clash(survey, survey.post(unit), to, terms);
  if (terms.aspect == Aspect::rear) return "Strikes their rear, where even flags hit.";
  if (terms.aspect == Aspect::flank) return "Strikes their flank, which blunts their reply.";
  if (to.blocks == 1) return "They have one block left: a single hit wins a banner.";
  if (met.evades) return "They must give way, or fight at poor odds.";
  if (!to.in_column && !to.troop().elephants() &&
      retreat_toll(battle, to.unit, to.troop().retreat) > 0)
    return "They lack room to retreat, so flags can cost them blocks.";
  if (terms.dice > terms.back_dice) {
    return fmt::format("You roll {} against their {}, and you roll first.",
                       counted(terms.dice, "die"), terms.back_dice);
  }
  return met.standing() > 0 ? "You roll first, and they reply only if they hold."
                            : "A gamble: they may hit back harder, but you roll first.";
}

std::string fighter_reason(Appraisal& appraisal, PieceId unit, std::span<const Action> plan) {
  if (plan.size() > 1 && is_attack(verb_of(plan[1]))) {
    return attack_reason(appraisal.survey(), unit, plan[1]);
  }
  ActionList attacks;
  list_targets(appraisal.survey().battle(), unit, attacks);
  const auto worth = [&](Action attack) { return appraisal.fight(unit, attack); };
  return attack_reason(appraisal.survey(), unit, *std::ranges::max_element(attacks, {}, worth));
}

std::string_view rest_reason(const Battle& battle) {
  switch (battle.step()) {
    case Step::pilum:
      return "Keeps the pila for a fight where they will count for more.";
    case Step::veteran:
      return "Takes the hit, so that the veterans can ignore a flag instead.";
    case Step::relief:
      return "Falls back alone, and leaves the next line to hold the ground.";
    case Step::advance:
    case Step::extra_hex:
      return "Holds this ground: going on would gain too little.";
    case Step::bonus_combat:
    case Step::second_shot:
      return "Another fight is not worth the risk.";
    default:
      break;
  }
  if (battle.phase == Phase::battle) return "No fight that is left is worth the reply.";
  return battle.moving() ? "The rest are well placed where they stand."
                         : "Nobody else would gain by it.";
}

std::string_view answer_reason(const Battle& battle, Action action) {
  switch (verb_of(action)) {
    case Verb::stand:
      return "Stand firm: if they hold, your troops hit back.";
    case Verb::evade:
      return "Slip away: only one face of the die can hit them.";
    case Verb::strike_first:
      return "Roll before they do, and their attack may never land.";
    case Verb::ignore:
      return action.value < battle.task().count ? "Gives ground, away from the fight."
                                                : "Holds the ground, and keeps the line whole.";
    case Verb::ignore_sword:
      return "The veterans shrug off a sword, and keep a block.";
    case Verb::throw_pila:
      return battle.subject() == battle.fight.attacker
                 ? "Each sword thrown adds a die to your attack."
                 : "Each sword thrown takes a die from their attack.";
    case Verb::relieve:
      return "The next line takes over the fight, and no ground is lost.";
    case Verb::disband:
      return "Frees each line of the column to move by itself.";
    case Verb::redraw:
      return "Gives up one turn to change three weak cards.";
    case Verb::discard:
      return "You can spare this card best.";
    case Verb::rally:
      return "A block regained keeps the unit further from breaking.";
    case Verb::retreat:
    case Verb::fall_back:
      if (battle.step() != Step::flee) return "Falls back to where the unit is best placed.";
      return action.place == nowhere ? "He leaves the field, and the enemy wins no banner."
                                     : "Takes your leader out of the fight, and keeps him in play.";
    default:
      return rest_reason(battle);
  }
}

std::string step_reason(Survey& survey, std::span<const Action> plan) {
  const Battle& battle = survey.battle();
  Appraisal appraisal(survey);
  const Action action = plan.front();
  const PieceId subject = battle.subject();
  const auto to = [](std::string_view aim) { return fmt::format("To {}.", aim); };
  switch (verb_of(action)) {
    case Verb::order:
      return to(aim_of_order(appraisal, keenest(appraisal, covered(battle, action.piece)), {}));
    case Verb::select:
      return battle.moving() ? to(aim_of_order(appraisal, action.piece, plan))
                             : fighter_reason(appraisal, action.piece, plan);
    case Verb::move:
    case Verb::forward:
    case Verb::weave:
    case Verb::back: {
      const Route route =
          battle.moving() ? *ordered_move(battle, subject, action) : straight_to({action.place});
      return to(aim_of_move(appraisal, subject, option_of(survey, subject, route)));
    }
    case Verb::attack:
    case Verb::fire:
    case Verb::skirmish:
      return attack_reason(survey, subject, action);
    case Verb::advance:
      return may_battle_again(battle) &&
                     !survey.contacts(subject, advance_route(battle).end()).empty()
                 ? "Follows up, and may then attack again."
                 : "Takes the ground that the enemy has lost.";
    default:
      return std::string(answer_reason(battle, action));
  }
}

}  // namespace

std::string reason_for(const Battle& battle, std::span<const Action> plan) {
  assert(!plan.empty());
  if (verb_of(plan.front()) == Verb::play) return card_reason(battle, plan);
  return with_survey(battle, [&](Survey& survey) { return step_reason(survey, plan); });
}

}  // namespace acies::cards::doctrine
