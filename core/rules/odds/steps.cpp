#include "core/rules/odds/steps.hpp"

#include "core/rules/odds/combat.hpp"
#include "core/rules/odds/fight.hpp"
#include "core/rules/odds/strips.hpp"
#include "core/rules/odds/turn.hpp"
#include "core/rules/odds/wording.hpp"

namespace acies::odds {
namespace {

constexpr int max_swaps = 100;

/// The verb that uses the piece in hand in a phase other than the move.
Verb verb_for(Phase phase) {
  return phase == Phase::lead ? Verb::lead : phase == Phase::fire ? Verb::fire : Verb::attack;
}

/// What the phase is for, to a player who tries something else.
Refusal out_of_phase(const Battle& battle) {
  switch (battle.phase) {
    case Phase::move:
      return {"This is the time to move. Fighting comes afterwards.", "OD-8"};
    case Phase::lead:
      return {"This is the time to place leaders.", "OD-8"};
    case Phase::fire:
      return {"This is the time for the side that did not move to shoot.", "OD-8"};
    default:
      return {"This is the time to attack. Moving and shooting are over.", "OD-8"};
  }
}

Bar turn_bar(const Battle& battle) {
  if (battle.phase == Phase::over) return Refusal{"The battle is over.", "OD-37"};
  if (battle.fight.die != Purpose::none) return Refusal{"A die must be rolled first.", "OD-1"};
  return std::nullopt;
}

Bar own_unit_bar(const Battle& battle, PieceId unit) {
  if (battle.units(side_to_act(battle)).has(unit)) return std::nullopt;
  return Refusal{"Choose one of your own units on the field.", "OD-8"};
}

Bar mover_bar(const Battle& battle, PieceId unit) {
  if (battle.troop(unit).camp()) return Refusal{"A camp never moves.", "OD-29"};
  if (battle.troop(unit).move == 0) return Refusal{"These troops never move.", "OD-10"};
  if (battle.fled.has(unit)) return Refusal{"They are fleeing, and take no orders.", "OD-35"};
  if (battle.acted.has(unit)) return Refusal{"They have already moved this turn.", "OD-10"};
  if (!battle.field().can_move(battle, unit)) {
    return Refusal{"They have no room to move.", battle.field().rule("OD-10", "OT-7")};
  }
  return std::nullopt;
}

Bar host_bar(const Battle& battle, PieceId unit) {
  if (battle.troop(unit).elephants()) return Refusal{"No leader rides with elephants.", "OD-30"};
  if (battle.paired(unit)) return Refusal{"They already have a leader.", "OD-25"};
  return std::nullopt;
}

Bar target_bar(const Battle& battle, PieceId unit, PieceId target) {
  const bool shot = battle.phase == Phase::fire;
  if (!battle.enemies(unit).has(target)) {
    return Refusal{"Choose an enemy unit on the field.", shot ? "OD-13" : "OD-17"};
  }
  return shot ? shot_bar(battle, unit, target) : attack_bar(battle, unit, target);
}

/// Whether a unit that is free to shoot or attack, as the phase is, has no `target_bar`.
bool can_strike(const Battle& battle, PieceId unit, PieceId enemy) {
  return battle.phase == Phase::fire ? clear_shot(battle, unit, enemy) > 0
                                     : !attack_bar(battle, unit, enemy);
}

/// Those of `among` that have no `mover_bar`.
PieceSet ready_movers(const Battle& battle, PieceSet among) {
  among = (among & battle.setup().mobile) - battle.fled - battle.acted;
  // On hexes a unit can always turn, and the unit in hand is put down as soon as it has no room.
  if (!battle.setup().on_table) return among;
  for (const PieceId unit : among) {
    if (unit != battle.selected && !battle.field().can_move(battle, unit)) among.remove(unit);
  }
  return among;
}

/// Those of `among` that have no `fighter_bar`.
PieceSet ready_fighters(const Battle& battle, PieceSet among) {
  const bool shot = battle.phase == Phase::fire;
  PieceSet found;
  among = (shot ? among & shooters(battle) : among) - battle.acted;
  if (among.empty()) return found;
  const Strips enemies(battle, battle.enemies(among.front()));
  for (const PieceId unit : among) {
    const int range = shot ? battle.troop(unit).range() : 1;
    const PieceSet near = enemies.near(battle.at(unit), range);
    if (near.empty()) continue;
    for (const PieceId enemy : battle.field().around(battle, unit, near, range)) {
      if (can_strike(battle, unit, enemy) && (shot || !attacker_bar(battle, unit))) {
        found.add(unit);
        break;
      }
    }
  }
  return found;
}

Bar fighter_bar(const Battle& battle, PieceId unit) {
  const bool shot = battle.phase == Phase::fire;
  if (battle.acted.has(unit)) {
    return shot ? Refusal{"They have already shot this turn.", "OD-13"}
                : Refusal{"They have already attacked this turn.", "OD-17"};
  }
  if (const Bar bar = shot ? shooter_bar(battle, unit) : attacker_bar(battle, unit)) return bar;
  Bar nearest =
      shot ? Refusal{"They have no enemy ahead, in sight and near enough to hurt.", "OD-13"}
           : Refusal{"No enemy is touching their front.", "OD-17"};
  for (const PieceId enemy : battle.enemies(unit)) {
    const Bar bar = target_bar(battle, unit, enemy);
    if (!bar) return std::nullopt;
    if (!shot && battle.field().in_contact(battle, unit, enemy)) nearest = bar;
  }
  return nearest;
}

Bar select_bar(const Battle& battle, PieceId unit) {
  if (battle.phase == Phase::lead) return out_of_phase(battle);
  if (const Bar bar = unit_bar(battle, unit)) return bar;
  if (unit == battle.selected) return Refusal{"That unit is already chosen.", "OD-8"};
  if (battle.swaps >= max_swaps) return Refusal{"Use this unit, or end the step.", "OD-8"};
  return std::nullopt;
}

/// Whether the fields that the verb does not use are as `make` leaves them.
bool well_formed(Action action) {
  const Verb verb = verb_of(action);
  switch (verb) {
    case Verb::select:
    case Verb::lead:
    case Verb::fire:
    case Verb::attack:
      return action == make(verb, action.piece);
    case Verb::move:
      return action == make_move(action.place, heading_of(action));
    case Verb::face:
      return action == make_face(heading_of(action));
    case Verb::march:
      return action == make_march(wheel_of(action), action.value);
    case Verb::about:
    case Verb::done:
    case Verb::resign:
      return action == make(verb);
  }
  return false;
}

void put_down(Battle& battle) {
  battle.acted.add(battle.selected);
  battle.selected = PieceId::none;
  battle.spent = 0;
  battle.swaps = 0;
}

void select(Battle& battle, PieceId unit) {
  if (battle.spent > 0) put_down(battle);
  if (battle.selected != PieceId::none) ++battle.swaps;
  battle.selected = unit;
  battle.ready = battle.ready - battle.acted;
}

void move(Battle& battle, Action order, Events* events) {
  const PieceId unit = battle.selected;
  const March march = battle.field().march(battle, unit, order);
  const bool turns = march.length == 0 && verb_of(order) != Verb::move;
  follow(battle, unit, march, turns ? "turn" : "move", battle.field().rule("OD-10", "OT-7"),
         events);
  battle.spent = static_cast<std::int16_t>(battle.spent + march.cost);
  battle.swaps = 0;
  if (!battle.switches().move_and_fire) battle.winded.add(unit);
  if (march.leaves_zone) {
    battle.withdrawn.add(unit);
    tell(events, [&] {
      Event event = befalls(battle, Event::Kind::note, unit,
                            "leave an enemy's front, and cannot attack this turn", "OD-36");
      if (battle.setup().on_table) event.rules.emplace_back("OT-11");
      return event;
    });
  }
  if (!battle.field().can_move(battle, unit)) put_down(battle);
}

/// Hands over the piece that is due, if there is one. False if the phase has no choice left.
bool prepare_choice(Battle& battle) {
  if (battle.phase == Phase::start) return false;
  const PieceSet ready = battle.ready = ready_units(battle);
  if (battle.phase == Phase::move) {
    const bool over = swept_away(battle, Side::first) || swept_away(battle, Side::second);
    return !over && (!ready.empty() || battle.acted.empty());
  }
  if (battle.phase == Phase::lead) {
    battle.selected =
        (battle.with_status(battle.active, Status::reserve) & battle.setup().leaders).front();
    return battle.selected != PieceId::none && !ready.empty();
  }
  if (ready.size() == 1) battle.selected = ready.front();
  return !ready.empty();
}

}  // namespace

Side side_to_act(const Battle& battle) {
  if (battle.phase == Phase::over) return Side::nobody;
  if (battle.fight.die != Purpose::none) return Side::chance;
  return battle.phase == Phase::fire ? opponent(battle.active) : battle.active;
}

Bar unit_bar(const Battle& battle, PieceId unit) {
  if (const Bar bar = turn_bar(battle)) return bar;
  if (const Bar bar = own_unit_bar(battle, unit)) return bar;
  if (battle.phase == Phase::move) return mover_bar(battle, unit);
  return battle.phase == Phase::lead ? host_bar(battle, unit) : fighter_bar(battle, unit);
}

PieceSet ready_units(const Battle& battle) {
  PieceSet found;
  if (turn_bar(battle)) return found;
  const PieceSet own = battle.units(side_to_act(battle));
  if (battle.phase == Phase::move) return ready_movers(battle, own);
  if (battle.phase != Phase::lead) return ready_fighters(battle, own);
  for (const PieceId unit : own) {
    if (!host_bar(battle, unit)) found.add(unit);
  }
  return found;
}

PieceSet likely_targets(const Battle& battle, PieceId unit) {
  const int range = battle.phase == Phase::fire ? battle.troop(unit).range() : 1;
  return battle.field().around(battle, unit, battle.enemies(unit), range);
}

PieceSet selectable(const Battle& battle) {
  PieceSet found = battle.swaps < max_swaps ? battle.ready : PieceSet{};
  if (battle.selected != PieceId::none) found.remove(battle.selected);
  return found;
}

void list_actions(const Battle& battle, ActionList& actions) {
  actions.clear();
  if (turn_bar(battle)) return;
  const PieceId unit = battle.selected;
  if (battle.phase == Phase::move && unit != PieceId::none) {
    battle.field().list_moves(battle, unit, actions);
  } else if (battle.phase != Phase::lead && unit != PieceId::none) {
    for (const PieceId enemy : likely_targets(battle, unit)) {
      if (can_strike(battle, unit, enemy)) actions.push_back(make(verb_for(battle.phase), enemy));
    }
  }
  const Verb pick = battle.phase == Phase::lead ? Verb::lead : Verb::select;
  for (const PieceId other : selectable(battle)) actions.push_back(make(pick, other));
  actions.push_back(make(Verb::done));
}

Bar refusal_of(const Battle& battle, Action action) {
  if (const Bar bar = turn_bar(battle)) return bar;
  if (!well_formed(action)) return Refusal{"There is no such action.", "OD-1"};
  const Verb verb = verb_of(action);
  if (verb == Verb::done || verb == Verb::resign) return std::nullopt;
  if (verb == Verb::select) return select_bar(battle, action.piece);
  if (battle.phase == Phase::move ? !is_movement(verb) : verb != verb_for(battle.phase)) {
    return out_of_phase(battle);
  }
  if (verb == Verb::lead) return unit_bar(battle, action.piece);
  if (battle.selected == PieceId::none) return Refusal{"Choose one of your units first.", "OD-8"};
  return is_blow(verb) ? target_bar(battle, battle.selected, action.piece)
                       : battle.field().march(battle, battle.selected, action).stop;
}

Bar refusal_of_tap(const Battle& battle, Place place) {
  if (const Bar bar = turn_bar(battle)) return bar;
  const PieceId unit = battle.unit_at(place);
  const bool own = !own_unit_bar(battle, unit);
  if (battle.phase == Phase::lead) return unit_bar(battle, unit);
  if (battle.phase == Phase::move && battle.selected != PieceId::none) {
    // Any point of a table is something to move towards.
    if (battle.setup().on_table && (!own || unit == battle.selected)) return std::nullopt;
    if (unit == PieceId::none) return refusal_of(battle, make_move(place));
    if (!own) return Refusal{"Move up to face the enemy. Attacks come afterwards.", "OD-8"};
  }
  if (own) return select_bar(battle, unit);
  if (battle.selected == PieceId::none) return Refusal{"Choose one of your units first.", "OD-8"};
  return target_bar(battle, battle.selected, unit);
}

void act(Battle& battle, Action action, Events* events) {
  const Verb verb = verb_of(action);
  const PieceId piece = battle.selected;
  if (verb == Verb::select) {
    select(battle, action.piece);
    return;
  }
  if (is_movement(verb)) {
    move(battle, action, events);
  } else if (verb == Verb::lead) {
    battle.attach(piece, action.piece);
    tell(events,
         [&] { return entrance(battle, piece, "joins " + the(battle, action.piece), "OD-25"); });
  } else if (is_blow(verb)) {
    put_down(battle);
    start_fight(battle, verb == Verb::fire ? Purpose::shot : Purpose::attack, piece, action.piece,
                events);
  } else if (verb == Verb::resign) {
    resign(battle, side_to_act(battle), events);
  } else if (battle.spent > 0) {
    put_down(battle);
  } else {
    end_phase(battle, events);
  }
  settle(battle, events);
}

void settle(Battle& battle, Events* events) {
  while (!turn_bar(battle) && !prepare_choice(battle)) end_phase(battle, events);
}

}  // namespace acies::odds
