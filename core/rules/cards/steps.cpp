#include "core/rules/cards/steps.hpp"

#include "core/rules/cards/columns.hpp"
#include "core/rules/cards/combat.hpp"
#include "core/rules/cards/flight.hpp"
#include "core/rules/cards/morale.hpp"
#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/orders.hpp"
#include "core/rules/cards/rolls.hpp"
#include "core/rules/cards/targets.hpp"
#include "core/rules/cards/turn.hpp"

namespace acies::cards {
namespace {

/// Takes the task in hand one step on, unless it waits for a player or a card.
bool run_task(Battle& battle, Events* events) {
  const Task& task = battle.task();
  if (task.piece != PieceId::none && !battle.present.has(task.piece)) {
    battle.pop();  // CH-25: what was pending for a piece lapses with it.
    return true;
  }
  switch (task.step) {
    case Step::pilum:
      if (may_throw(battle)) {
        return false;
      }
      battle.pop();
      return true;
    case Step::attack:
      make_attack(battle, events);
      return true;
    case Step::battle_back:
      battle_back(battle, events);
      return true;
    case Step::close_fight:
      close_fight(battle, events);
      return true;
    case Step::rampage:
      rampage(battle, events);
      return true;
    case Step::retreat:
    case Step::evade:
      return fall_back(battle, events);
    case Step::stampede:
      stampede(battle, events);
      return true;
    case Step::trample:
      trample(battle, events);
      return true;
    case Step::end_havoc:
      end_havoc(battle, events);
      return true;
    case Step::leader_check:
      start_roll(battle, Purpose::leader_check, PieceId::none, battle.pop().piece, events);
      return true;
    case Step::flee:
      return cut_off(battle, events);
    case Step::escape:
      escape(battle, events);
      return true;
    case Step::draw:
      return prepare_draw(battle, events);
    case Step::open_next_turn:
      open_next_turn(battle, events);
      return true;
    default:
      return false;
  }
}

/// Takes the step of the task in hand for its player if it holds no choice.
bool take_plain_task(Battle& battle, Events* events) {
  const Step step = battle.step();
  if (step == Step::draw || step == Step::retreat || step == Step::evade || guarded(battle)) {
    return false;
  }
  if (step == Step::flee && battle.customs().free_moves) {
    return false;  // Even if one way out is listed, he may know a better.
  }
  ActionList actions;
  list_actions(battle, actions);
  if (actions.size() != 1) {
    return false;
  }
  act(battle, actions[0], events);
  return true;
}

/// The same for a step of the turn itself, which is told without listing its choices.
bool take_plain_step(Battle& battle, Events* events) {
  if (battle.phase == Phase::card || battle.phase == Phase::redraw ||
      battle.turn.selected != PieceId::none) {
    return false;
  }
  PieceSet pieces;
  if (battle.phase == Phase::order) {
    if (!give_plain_orders(battle, events)) {
      return false;
    }
  } else if (battle.phase == Phase::rally) {
    rally_plainly(battle, events);
    if (!ralliable(battle).empty()) {
      return false;
    }
  } else {
    pieces = battle.phase == Phase::battle ? first_fighters(battle) : first_movers(battle);
  }
  if (several(pieces)) {
    return false;
  }
  act(battle, pieces.empty() ? make(Verb::done) : make(Verb::select, pieces.front()), events);
  return true;
}

void move(Battle& battle, Action action, Events* events) {
  if (battle.step() == Step::extra_hex) {
    ride_on(battle, action.place, events);
  } else {
    make_ordered_move(battle, action, events);
  }
}

void finish(Battle& battle, Events* events) {
  if (battle.step() == Step::relief) {
    decline_relief(battle, events);
  } else if (battle.depth > 0) {
    battle.pop();
  } else if (battle.turn.legs > 0) {
    put_down(battle);
  } else {
    end_phase(battle, events);
  }
}

}  // namespace

Side side_to_act(const Battle& battle) {
  if (battle.phase == Phase::over) {
    return Side::nobody;
  }
  if (battle.roll.dice > 0 || battle.step() == Step::draw) {
    return Side::chance;
  }
  // Between a roll's last `Game::tally` and its `follow_up`, the task in hand may be nobody's.
  const bool owned = battle.depth > 0 && battle.task().piece != PieceId::none;
  return owned ? battle.side(battle.task().piece) : battle.active;
}

void act(Battle& battle, Action action, Events* events) {
  switch (const Verb verb = verb_of(action)) {
    case Verb::play:
      play_card(battle, card_of(action), events);
      break;
    case Verb::redraw:
      start_redraw(battle, events);
      break;
    case Verb::discard:
      discard(battle, card_of(action), events);
      break;
    case Verb::order:
      give_order(battle, action.piece, events);
      break;
    case Verb::rally:
      rally(battle, action.piece, events);
      break;
    case Verb::select:
      put_down(battle);
      battle.turn.selected = action.piece;
      break;
    case Verb::move:
    case Verb::forward:
    case Verb::weave:
    case Verb::back:
      move(battle, action, events);
      break;
    case Verb::disband:
      disband(battle, battle.turn.selected, events);
      break;
    case Verb::throw_pila:
      throw_pila(battle, events);
      break;
    case Verb::ignore_sword:
      ignore_sword(battle, events);
      break;
    case Verb::relieve:
      relieve(battle, action.value, events);
      break;
    case Verb::attack:
    case Verb::fire:
    case Verb::skirmish:
      declare(battle, verb, action.piece, events);
      break;
    case Verb::stand:
    case Verb::evade:
    case Verb::strike_first:
      answer(battle, verb, events);
      break;
    case Verb::ignore:
      take_flags(battle, action.value, events);
      break;
    case Verb::retreat:
    case Verb::fall_back:
      if (battle.step() == Step::flee) {
        start_flight(battle, action.place);
      } else {
        choose_fall_back(battle, action, events);
      }
      break;
    case Verb::advance:
      advance(battle, events);
      break;
    case Verb::done:
      finish(battle, events);
      break;
  }
}

bool settle_tasks(Battle& battle, Events* events) {
  while (battle.phase != Phase::over && battle.roll.dice == 0) {
    if (battle.roll.purpose != Purpose::none && battle.step() != Step::veteran) {
      finish_roll(battle, events);
    } else if (battle.depth == 0) {
      return true;
    } else if (!run_task(battle, events) && !take_plain_task(battle, events)) {
      break;
    }
  }
  return false;
}

void settle(Battle& battle, Events* events) {
  while (settle_tasks(battle, events) && take_plain_step(battle, events)) {
  }
}

bool guarded(const Battle& battle) {
  return battle.step() == Step::answer && might_strike_first(battle);
}

}  // namespace acies::cards
