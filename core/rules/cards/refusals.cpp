#include "core/rules/cards/refusals.hpp"

#include "core/rules/cards/combat.hpp"
#include "core/rules/cards/morale.hpp"
#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/orders.hpp"
#include "core/rules/cards/steps.hpp"
#include "core/rules/cards/targets.hpp"
#include "core/rules/cards/turn.hpp"

namespace acies::cards {
namespace {

/// What the step in hand calls for.
Refusal reminder(const Battle& battle) {
  switch (battle.step()) {
    case Step::none:
      break;
    case Step::answer:
      return {"First decide how to meet the attack.", "CH-28"};
    case Step::pilum:
      return {"First decide whether to throw the pila.", "TR-29"};
    case Step::veteran:
      return {"First decide whether the veterans ignore a sword.", "TR-12"};
    case Step::relief:
      return {"First decide whether the next line of the column takes over.", "TR-39"};
    case Step::flags:
      return {"First decide how many flags to ignore, up to the number offered.", "CH-33"};
    case Step::retreat:
      return {"A retreat goes towards the unit's own edge, as far as it can.", "CH-34"};
    case Step::evade:
      return {battle.phrases().how_to_evade, "CH-29"};
    case Step::flee:
      return {battle.phrases().how_to_flee, "CH-41"};
    case Step::advance:
      return {battle.phrases().how_to_advance, "CH-36"};
    case Step::extra_hex:
      return {"The cavalry may ride on by one hex, or stay.", "CH-36"};
    case Step::second_shot:
      return {"The same unit may shoot again, or stop.", "CH-14"};
    default:
      return {"The unit may attack once more, or stop.", "CH-37"};
  }
  const bool selected = battle.turn.selected != PieceId::none;
  switch (battle.phase) {
    case Phase::card:
      return {"Play a card first: it decides who may act.", "CH-11"};
    case Phase::redraw:
      return {"First discard three cards.", "BR-29"};
    case Phase::order:
      return {"First choose who gets the card's orders.", "CH-11"};
    case Phase::rally:
      return {"First choose who regains a block.", "CH-17"};
    case Phase::battle:
      return {
          selected ? "Moving is over: choose a target." : "Moving is over: pick a unit to fight.",
          "CH-11"};
    default:
      return {selected ? "Choose where this piece goes. Fighting comes after every move."
                       : "Pick an ordered piece to move. Fighting comes after every move.",
              "CH-11"};
  }
}

bool in_phase(const Battle& battle, Phase phase) {
  return battle.depth == 0 && battle.phase == phase;
}

bool carrying(const Battle& battle) {
  return battle.moving() && battle.turn.selected != PieceId::none;
}

Bar bar_of(const Way& way) { return way ? Bar{} : way.error(); }

bool aiming(const Battle& battle) {
  return battle.step() == Step::bonus_combat || battle.step() == Step::second_shot ||
         (in_phase(battle, Phase::battle) && battle.turn.selected != PieceId::none);
}

Bar selection_bar(const Battle& battle, PieceId piece) {
  if (battle.side(piece) != battle.active) {
    return std::nullopt;
  }
  if (battle.moving()) {
    return mover_bar(battle, piece);
  }
  return in_phase(battle, Phase::battle) ? fighter_bar(battle, piece) : Bar{};
}

Bar piece_bar(const Battle& battle, Verb verb, PieceId piece) {
  if (verb == Verb::order && in_phase(battle, Phase::order)) {
    return order_bar(battle, piece);
  }
  if (verb == Verb::rally && in_phase(battle, Phase::rally)) {
    return rally_bar(battle, piece);
  }
  if (verb == Verb::select) {
    return selection_bar(battle, piece);
  }
  return is_attack(verb) && aiming(battle) ? target_bar(battle, verb, battle.subject(), piece)
                                           : Bar{};
}

/// A closer reason than `reminder`, where the action is of the right kind.
Bar particular_bar(const Battle& battle, Action action) {
  const Verb verb = verb_of(action);
  if (battle.exists(action.piece)) {
    return piece_bar(battle, verb, action.piece);
  }
  if ((verb == Verb::play && in_phase(battle, Phase::card)) ||
      (verb == Verb::discard && in_phase(battle, Phase::redraw))) {
    return Refusal{"That card is not in your hand.", "CH-11"};
  }
  if (verb == Verb::redraw && in_phase(battle, Phase::card)) {
    return redraw_bar(battle);
  }
  if (verb == Verb::disband && carrying(battle)) {
    return Refusal{"That piece does not lead a column.", "TR-37"};
  }
  if (verb == Verb::evade && battle.step() == Step::answer) {
    return evade_bar(battle, battle.fight.defender, battle.fight.attacker);
  }
  if (verb == Verb::strike_first && battle.step() == Step::answer) {
    return strike_first_bar(battle);
  }
  if (verb == Verb::done && in_phase(battle, Phase::battle)) {
    return Refusal{"A warband that charged must attack.", "CH-8"};
  }
  return std::nullopt;
}

Action meant_by_tap(const Battle& battle, Place place) {
  const PieceId piece = battle.field().piece_at(battle, place);
  if (battle.step() == Step::advance) {
    return place == battle.task().to ? make(Verb::advance) : make(Verb::move, place);
  }
  if (battle.step() == Step::retreat || battle.step() == Step::evade ||
      battle.step() == Step::flee) {
    Routes routes;
    if (battle.step() != Step::flee) {
      fall_back_routes(battle, routes);
    }
    const Route* const route = route_to(routes, place);
    return route != nullptr ? route->action(Verb::retreat) : make(Verb::retreat, place);
  }
  if (piece == PieceId::none || battle.step() == Step::extra_hex || carrying(battle)) {
    return make(Verb::move, place);
  }
  if (aiming(battle) && battle.side(piece) != battle.active) {
    const bool skirmish = !target_bar(battle, Verb::skirmish, battle.subject(), piece);
    return make(skirmish ? Verb::skirmish : likely_verb(battle, battle.subject(), piece), piece);
  }
  if (in_phase(battle, Phase::order)) {
    return make(Verb::order, piece);
  }
  return make(in_phase(battle, Phase::rally) ? Verb::rally : Verb::select, piece);
}

Bar nobody_acts(const Battle& battle) {
  if (battle.phase == Phase::over) {
    return Refusal{"The battle is over.", "CH-13"};
  }
  return is_player(side_to_act(battle)) ? Bar{} : Refusal{"A die or a card comes first.", "CH-11"};
}

Bar action_bar(const Battle& battle, Action action) {
  // Moves need not be listed to be legal, and neither need a change of the piece in hand.
  const Verb verb = verb_of(action);
  if (carrying(battle) && (verb == Verb::move || is_stride(verb))) {
    return bar_of(ordered_move(battle, battle.turn.selected, action));
  }
  if (carrying(battle) && battle.customs().free_moves &&
      action == make(Verb::select, action.piece) && battle.army(battle.active).has(action.piece) &&
      action.piece != battle.turn.selected) {
    return mover_bar(battle, action.piece);
  }
  if (battle.step() == Step::flee && action == make(Verb::retreat, action.place)) {
    return bar_of(battle.field().flight(battle, battle.task().piece, action.place));
  }
  ActionList actions;
  list_actions(battle, actions);
  if (actions.contains(action)) {
    return std::nullopt;
  }
  return particular_bar(battle, action).value_or(reminder(battle));
}

/// A tap sends a unit on the table as near to the spot as it can go, or picks up another.
Bar free_tap_bar(const Battle& battle, Place place) {
  const PieceId unit = battle.turn.selected;
  const PieceId tapped = battle.field().piece_at(battle, place);
  if (battle.field().distance(battle.at(unit), place) <= pace_of(battle, unit).distance + 1 ||
      (tapped != PieceId::none && !mover_bar(battle, battle.head_of(tapped)))) {
    return std::nullopt;
  }
  return Refusal{"That is too far to go this turn.", "CH-20"};
}

Bar tap_bar(const Battle& battle, Place place) {
  if (!battle.field().contains(place)) {
    return Refusal{"That is off the field.", "CH-1"};
  }
  if (carrying(battle) && battle.customs().free_moves && !battle.is_leader(battle.turn.selected)) {
    return free_tap_bar(battle, place);
  }
  // Pieces on the table may lie on top of each other, and any of them may be meant.
  ActionList actions;
  list_actions(battle, actions);
  for (const Action action : actions) {
    if (battle.stands(Side::first).has(action.piece) ||
        battle.stands(Side::second).has(action.piece)) {
      if (battle.at(action.piece) == place) {
        return std::nullopt;
      }
    }
  }
  return action_bar(battle, meant_by_tap(battle, place));
}

Bar cited(const Battle& battle, Bar bar) {
  return bar ? Refusal{bar->text, battle.phrases().cite(bar->rule)} : bar;
}

}  // namespace

Bar refusal_of(const Battle& battle, Action action) {
  const Bar bar = nobody_acts(battle);
  return cited(battle, bar ? bar : action_bar(battle, action));
}

Bar refusal_of_tap(const Battle& battle, Place place) {
  const Bar bar = nobody_acts(battle);
  return cited(battle, bar ? bar : tap_bar(battle, place));
}

}  // namespace acies::cards
