#include "core/rules/cards/tactics/judgement.hpp"

#include <algorithm>

#include "core/rules/cards/columns.hpp"
#include "core/rules/cards/combat.hpp"
#include "core/rules/cards/dice.hpp"
#include "core/rules/cards/morale.hpp"
#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/steps.hpp"
#include "core/rules/cards/tactics/command.hpp"
#include "core/rules/cards/tactics/exchange.hpp"
#include "core/rules/cards/tactics/position.hpp"
#include "core/rules/cards/wording.hpp"

namespace acies::cards {
namespace {

/// A hand whose best card is worth less than this is worth changing.
constexpr int redraw_value = 20;
/// What an attack must threaten before Strike first is spent on it.
constexpr int strike_first_value = 35;

/// What `piece` gains by taking `route` outside an ordered move.
int shift_gain(const Battle& battle, PieceId piece, const Route& route, bool attacks_again) {
  Battle trial = battle;
  travel(trial, piece, route, nullptr);
  trial.turn.moved.add(piece);
  trial.turn.chargers = {};
  return place_value(trial, piece) - place_value(battle, piece) +
         (attacks_again ? best_attack(trial, piece) : 0);
}

int ordered_move_score(const Battle& battle, const Mover& mover, const Route& route) {
  const int gain = mover.gain(route);
  if (!route.by(Verb::weave)) {
    return gain;
  }
  Battle trial = battle;
  make_ordered_move(trial, route.action(Verb::move), nullptr);
  return gain + best_move_gain(trial, battle.subject()) - rest_value;
}

int move_score(const Battle& battle, Action action) {
  const PieceId piece = battle.subject();
  if (battle.step() == Step::extra_hex) {
    return shift_gain(battle, piece, straight_to({action.place}), true) -
           best_attack(battle, piece);
  }
  return ordered_move_score(battle, Mover(battle, piece), *ordered_move(battle, piece, action));
}

int retreat_score(const Battle& battle, Action action) {
  const PieceId piece = battle.subject();
  if (verb_of(action) == Verb::fall_back) {
    Routes routes;
    fall_back_routes(battle, routes);
    const auto asked = [](const Route& route) { return route.action(Verb::retreat); };
    return fall_back_score(battle, *std::ranges::find(routes, action, asked));
  }
  if (battle.step() != Step::flee) {
    return shift_gain(battle, piece, straight_to({action.place}), false);
  }
  const Route route = *battle.field().flight(battle, piece, action.place);
  const int worth = loss_value(battle, piece, 1);
  return (route.to == nowhere ? -worth / 3 - place_value(battle, piece)
                              : shift_gain(battle, piece, route, false)) -
         (route.risk * worth / 6);
}

/// Flags are ignored, unless one of them would let a fresher line take over the fight (TR-39).
int flags_score(const Battle& battle, int ignored) {
  const Task& task = battle.task();
  const bool relief = may_be_relieved(battle, task.purpose, task.other, task.piece) &&
                      battle[task.piece].blocks <= 2 &&
                      battle[battle.column_of(task.piece)->units[1]].blocks > 2;
  return relief && ignored == task.count ? -1 : ignored;
}

/// A worn line goes right to the rear. A sound one stays second, so that the column lasts.
int relief_score(const Battle& battle, int places) {
  return (2 * rest_value) + (battle[battle.subject()].blocks <= 2 ? places : 2 - places);
}

/// Pila are kept for close-order foot, unless the unit may not live to meet any.
int pilum_score(const Battle& battle) {
  const PieceId unit = battle.subject();
  const PieceId enemy =
      unit == battle.fight.attacker ? battle.fight.defender : battle.fight.attacker;
  return pilum_dice(battle, enemy, nullptr) > 1 || battle[unit].blocks <= 2 ? 2 * rest_value : 0;
}

/// Veterans ignore the sword, unless a flag would cost them as much and their ground as well.
int sword_score(const Battle& battle) {
  const Roll& roll = battle.roll;
  const bool saves_flag =
      roll.hits < roll.enough &&
      roll.flags >= steadiness(battle, roll.purpose, roll.roller, roll.target, nullptr) &&
      retreat_toll(battle, roll.target, battle.troop(roll.target).retreat) > 0;
  return saves_flag ? 0 : 2 * rest_value;
}

int answer_score(const Battle& battle, Verb verb) {
  const PieceId attacker = battle.fight.attacker;
  const PieceId defender = battle.fight.defender;
  if (verb == Verb::evade) {
    const bool lost_anyway = battle.troop(defender).machines();
    return -evading_value(battle, attacker, defender) - (lost_anyway ? strike_first_value : 0);
  }
  const int standing = -standing_value(battle, attacker, defender);
  if (verb == Verb::stand) {
    return standing;
  }
  const int dice = dice_for(battle, Purpose::first_strike, defender, attacker, nullptr);
  return standing + (std::max(0, -standing) * dice / 4) - strike_first_value;
}

int selection_score(const Battle& battle, PieceId piece) {
  if (battle.phase == Phase::battle) {
    return best_attack(battle, piece);
  }
  const int gain = best_move_gain(battle, piece);
  // A leader who means to leave his unit must go before it does (CH-22).
  return gain > rest_value && battle.is_leader(piece) && battle.paired(piece) ? gain + victory_value
                                                                              : gain;
}

int card_score(Action action, CardValues& values) {
  if (verb_of(action) == Verb::play) return values.of(card_of(action));
  return card_of(action) == Card::strike_first ? -victory_value : -values.of(card_of(action));
}

void score_cards(const Battle& battle, const ActionList& actions, Choices& choices) {
  CardValues values(battle);
  for (const Action action : actions) {
    choices.push_back(
        {action, verb_of(action) == Verb::redraw ? redraw_value : card_score(action, values)});
  }
}

void score_orders(const Battle& battle, const ActionList& actions, Choices& choices) {
  OrderScores scores(battle);
  for (const Action action : actions) {
    choices.push_back(
        {action, verb_of(action) == Verb::done ? rest_value : scores.of(action.piece)});
  }
}

void score_moves(const Battle& battle, const ActionList& actions, Choices& choices) {
  const Mover mover(battle, battle.turn.selected);
  Routes routes;
  ordered_moves(battle, battle.turn.selected, routes);
  for (const Route& route : routes) {
    choices.push_back({route.action(Verb::move), ordered_move_score(battle, mover, route)});
  }
  for (std::size_t at = routes.size(); at < actions.size(); ++at) {
    choices.push_back({actions[at], score_of(battle, actions[at])});
  }
}

}  // namespace

int fall_back_score(const Battle& battle, const Route& route) {
  return shift_gain(battle, battle.subject(), route, false);
}

void score_each(const Battle& battle, Choices& choices) {
  ActionList actions;
  list_actions(battle, actions);
  choices.clear();
  if (actions.empty()) return;
  if (battle.depth == 0 && battle.phase <= Phase::redraw) {
    score_cards(battle, actions, choices);
  } else if (battle.depth == 0 && battle.phase == Phase::order) {
    score_orders(battle, actions, choices);
  } else if (battle.moving() && battle.turn.selected != PieceId::none) {
    score_moves(battle, actions, choices);
  } else {
    for (const Action action : actions) choices.push_back({action, score_of(battle, action)});
  }
}

int score_of(const Battle& battle, Action action) {
  switch (const Verb verb = verb_of(action)) {
    case Verb::play:
    case Verb::discard: {
      CardValues values(battle);
      return card_score(action, values);
    }
    case Verb::redraw:
      return redraw_value;
    case Verb::order:
      return OrderScores(battle).of(action.piece);
    case Verb::rally:
      return rally_value(battle, action.piece);
    case Verb::select:
      return selection_score(battle, action.piece);
    case Verb::move:
    case Verb::forward:
    case Verb::weave:
    case Verb::back:
      return move_score(battle, action);
    case Verb::attack:
    case Verb::fire:
    case Verb::skirmish:
      return fight_value(battle, verb, battle.subject(), action.piece);
    case Verb::stand:
    case Verb::evade:
    case Verb::strike_first:
      return answer_score(battle, verb);
    case Verb::ignore:
      return flags_score(battle, action.value);
    case Verb::retreat:
    case Verb::fall_back:
      return retreat_score(battle, action);
    case Verb::advance:
      return shift_gain(battle, battle.subject(), advance_route(battle), may_battle_again(battle));
    case Verb::throw_pila:
      return pilum_score(battle);
    case Verb::ignore_sword:
      return sword_score(battle);
    case Verb::relieve:
      return relief_score(battle, action.value);
    case Verb::disband:
      return -rest_value;
    case Verb::done:
      break;
  }
  return rest_value;
}

}  // namespace acies::cards
