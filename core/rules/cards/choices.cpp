// The legal actions of each step.
#include "core/rules/cards/combat.hpp"
#include "core/rules/cards/morale.hpp"
#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/orders.hpp"
#include "core/rules/cards/steps.hpp"
#include "core/rules/cards/targets.hpp"
#include "core/rules/cards/turn.hpp"

namespace acies::cards {
namespace {

void offer_hand(const Battle& battle, Verb verb, ActionList& actions) {
  for (const Card card : battle.hand(battle.active).kinds()) {
    actions.push_back(make(verb, card));
  }
}

void offer(Verb verb, PieceSet pieces, ActionList& actions) {
  for (const PieceId piece : pieces) {
    actions.push_back(make(verb, piece));
  }
}

void offer(Verb verb, const Routes& routes, ActionList& actions) {
  for (const Route& route : routes) {
    actions.push_back(route.action(verb));
  }
}

/// The last piece that can act is picked up for the player, who may still end the step then.
void offer_selection(PieceSet pieces, bool may_end, ActionList& actions) {
  offer(Verb::select, pieces, actions);
  if (may_end && (pieces.empty() || several(pieces))) {
    actions.push_back(make(Verb::done));
  }
}

void list_moves(const Battle& battle, ActionList& actions) {
  if (battle.turn.selected == PieceId::none) {
    offer_selection(movers(battle), true, actions);
    return;
  }
  list_ordered_moves(battle, battle.turn.selected, actions);
  if (battle.column_of(battle.turn.selected) != nullptr) {
    actions.push_back(make(Verb::disband));
  }
  actions.push_back(make(Verb::done));
}

void list_battles(const Battle& battle, ActionList& actions) {
  if (battle.turn.selected == PieceId::none) {
    const PieceSet units = fighters(battle);
    offer_selection(units, (units & battle.turn.chargers).empty(), actions);  // CH-8
    return;
  }
  list_targets(battle, battle.turn.selected, actions);
  if (!charge_is_owed(battle)) {
    actions.push_back(make(Verb::done));
  }
}

void list_for_phase(const Battle& battle, ActionList& actions) {
  switch (battle.phase) {
    case Phase::card:
      offer_hand(battle, Verb::play, actions);
      if (!redraw_bar(battle)) {
        actions.push_back(make(Verb::redraw));
      }
      break;
    case Phase::redraw:
      offer_hand(battle, Verb::discard, actions);
      break;
    case Phase::order:
      offer(Verb::order, orderable(battle), actions);
      actions.push_back(make(Verb::done));
      break;
    case Phase::rally:
      offer(Verb::rally, ralliable(battle), actions);
      actions.push_back(make(Verb::done));
      break;
    case Phase::move:
    case Phase::move_again:
      list_moves(battle, actions);
      break;
    case Phase::battle:
      list_battles(battle, actions);
      break;
    case Phase::over:
      break;
  }
}

void list_answers(const Battle& battle, ActionList& actions) {
  actions.push_back(make(Verb::stand));
  if (!evade_bar(battle, battle.fight.defender, battle.fight.attacker)) {
    actions.push_back(make(Verb::evade));
  }
  if (!strike_first_bar(battle)) {
    actions.push_back(make(Verb::strike_first));
  }
}

void list_for_task(const Battle& battle, ActionList& actions) {
  const Task& task = battle.task();
  Routes routes;
  switch (task.step) {
    case Step::answer:
      list_answers(battle, actions);
      return;
    case Step::flags:
      for (int ignored = ignorable_flags(battle); ignored >= 0; --ignored) {
        actions.push_back(make(Verb::ignore, ignored));
      }
      return;
    case Step::retreat:
    case Step::evade:
      fall_back_routes(battle, routes);
      offer(Verb::retreat, routes, actions);
      return;
    case Step::flee:
      battle.field().flights(battle, task.piece, routes);
      offer(Verb::retreat, routes, actions);
      return;
    case Step::pilum:
      actions.push_back(make(Verb::throw_pila));
      break;
    case Step::veteran:
      actions.push_back(make(Verb::ignore_sword));
      break;
    case Step::relief:
      for (int places = 1; places < battle.file_of(task.piece).size(); ++places) {
        actions.push_back(make(Verb::relieve, places));
      }
      break;
    case Step::advance:
      actions.push_back(make(Verb::advance));
      break;
    case Step::extra_hex:
      extra_hexes(battle, task.piece, routes);
      offer(Verb::move, routes, actions);
      break;
    default:
      if (may_battle_again(battle)) {
        list_targets(battle, task.piece, actions);
      }
  }
  actions.push_back(make(Verb::done));
}

}  // namespace

void list_actions(const Battle& battle, ActionList& actions) {
  actions.clear();
  if (!is_player(side_to_act(battle))) {
    return;
  }
  if (battle.depth > 0) {
    list_for_task(battle, actions);
  } else {
    list_for_phase(battle, actions);
  }
}

}  // namespace acies::cards
