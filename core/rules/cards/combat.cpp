#include "core/rules/cards/combat.hpp"

#include <fmt/format.h>

#include "core/rules/cards/columns.hpp"
#include "core/rules/cards/dice.hpp"
#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/rolls.hpp"
#include "core/rules/cards/wording.hpp"

namespace acies::cards {
namespace {

bool attacker_holds(const Battle& battle) {
  return battle.at(battle.fight.attacker) == battle.fight.attacker_at;
}

bool defender_holds(const Battle& battle) {
  return battle.at(battle.fight.defender) == battle.fight.defender_at;
}

Way advance_way(const Battle& battle, PieceId unit, Place won) {
  if (battle.troop(unit).machines()) {
    return std::unexpected(Refusal{"War machines never advance.", "CH-6"});
  }
  if (battle.turn.moved.has(unit)) {
    if (const Bar bar = battle.field().footing(battle, unit).no_advance) {
      return std::unexpected(*bar);
    }
  }
  return battle.field().advance(battle, unit, won);
}

void surge(Battle& battle, PieceId unit, const Route& route, std::string_view words,
           Events* events) {
  tell(events, [&] {
    return movement(battle, unit, route, fmt::format("{} {}.", capital(the(battle, unit)), words),
                    "CH-36");
  });
  travel(battle, unit, route, events);
  battle.turn.moved = battle.turn.moved | battle.file_of(unit);
  battle.turn.checked = {};  // CH-40
  risk_marsh(battle, unit, events);
}

}  // namespace

void declare(Battle& battle, Verb verb, PieceId target, Events* events) {
  const PieceId unit = battle.subject();
  const bool again = battle.depth > 0;
  if (again) {
    battle.pop();
  } else if (battle.under(Card::hail)) {
    battle.push({.step = Step::second_shot, .piece = unit});
  }
  battle.turn.selected = PieceId::none;
  battle.turn.fought.add(unit);
  const bool melee = verb == Verb::attack && !battle.is_leader(target);
  battle.fight = {.attacker_at = battle.at(unit),
                  .defender_at = battle.at(target),
                  .attacker = unit,
                  .defender = target,
                  .attacker_fresh = fresh(battle, unit),
                  .defender_fresh = !battle.is_leader(target) && fresh(battle, target),
                  .bonus = again,
                  .aspect = melee ? aspect_of(battle, unit, target) : Aspect::front};
  battle.push({.step = Step::close_fight});
  if (melee) {
    battle.push({.step = Step::answer, .piece = target});
  } else {
    start_roll(battle, purpose_of(verb), unit, target, events);  // CH-26, CH-32, BR-23
  }
}

Bar evade_bar(const Battle& battle, PieceId defender, PieceId attacker) {
  if (!battle.troop(defender).can_evade(battle.troop(attacker))) {
    return Refusal{"These troops cannot evade that attacker.", "CH-29"};
  }
  Routes routes;
  battle.field().evades(battle, defender, battle.field().span(2), routes);
  return routes[0].length() == 0 ? Refusal{"There is no room behind to evade into.", "CH-29"}
                                 : Bar{};
}

bool might_strike_first(const Battle& battle) {
  return battle.discards.count(Card::strike_first) == 0 &&
         battle.turn.played != Card::strike_first &&
         dice_for(battle, Purpose::first_strike, battle.fight.defender, battle.fight.attacker,
                  nullptr) > 0;
}

Bar strike_first_bar(const Battle& battle) {
  if (battle.hand(opponent(battle.active)).count(Card::strike_first) == 0) {
    return Refusal{"That card is not in your hand.", "CH-19"};
  }
  return might_strike_first(battle) ? Bar{} : Refusal{"The unit has no dice to roll.", "CH-23"};
}

void answer(Battle& battle, Verb verb, Events* events) {
  battle.pop();
  const PieceId attacker = battle.fight.attacker;
  const PieceId defender = battle.fight.defender;
  const Side side = battle.side(defender);
  if (verb == Verb::evade) {
    tell(events, [&] {
      return note(side,
                  fmt::format("{} {}.", does(battle, defender, "evade"), the(battle, attacker)),
                  "CH-29");
    });
    battle.push({.step = Step::evade,
                 .piece = defender,
                 .count = static_cast<std::int16_t>(battle.field().span(2))});
    start_roll(battle, Purpose::at_evader, attacker, defender, events);
    return;
  }
  battle.push({.step = Step::attack});
  for (const PieceId unit : {defender, attacker}) {
    if (battle.loaded.has(unit)) {
      battle.push({.step = Step::pilum, .piece = unit});
    }
  }
  if (verb == Verb::strike_first) {
    battle.hand(side).remove(Card::strike_first);
    battle.discards.add(Card::strike_first);
    battle.fight.struck_first = true;
    tell(events, [&] {
      return Event{.kind = Event::Kind::card,
                   .side = side,
                   .card = facts(Card::strike_first).id,
                   .text = fmt::format("{} play Strike first as {} close in.", the(battle, side),
                                       the(battle, attacker)),
                   .rules = {"CH-19"}};
    });
    start_roll(battle, Purpose::first_strike, defender, attacker, events);
  }
}

bool may_throw(const Battle& battle) {
  const Fight& fight = battle.fight;
  return attacker_holds(battle) && defender_holds(battle) &&
         (battle.task().piece == fight.attacker ||
          (fight.aspect == Aspect::front && !fight.struck_first));
}

void throw_pila(Battle& battle, Events* events) {
  const PieceId unit = battle.pop().piece;
  const Fight& fight = battle.fight;
  battle.loaded.remove(unit);
  start_roll(battle, Purpose::pilum, unit, unit == fight.attacker ? fight.defender : fight.attacker,
             events);
}

void make_attack(Battle& battle, Events* events) {
  battle.pop();
  if (attacker_holds(battle) && defender_holds(battle)) {  // CH-19
    battle.push({.step = Step::battle_back});
    const Fight& fight = battle.fight;
    if (fight.pila_against > 0 &&
        dice_for(battle, Purpose::attack, fight.attacker, fight.defender, nullptr) == 0) {
      tell(events, [&] { return note(battle.active, "The attack has no dice left.", "TR-29"); });
    } else {
      start_roll(battle, Purpose::attack, fight.attacker, fight.defender, events);
    }
  }
}

void battle_back(Battle& battle, Events* events) {
  battle.pop();
  const Fight& fight = battle.fight;
  if (!defender_holds(battle)) {
    battle.fight.won = true;
  } else if (!fight.struck_first && attacker_holds(battle) &&
             dice_for(battle, Purpose::battle_back, fight.defender, fight.attacker, nullptr) > 0) {
    start_roll(battle, Purpose::battle_back, fight.defender, fight.attacker, events);
  }
}

void close_fight(Battle& battle, Events* events) {
  battle.pop();
  const bool won = battle.fight.won && attacker_holds(battle);
  const Fight fight = std::exchange(battle.fight, Fight{});
  battle.turn.checked = {};
  if (!won) {
    return;
  }
  const Way way = advance_way(battle, fight.attacker, fight.defender_at);
  if (!way) {
    tell(events, [&] {
      return note(battle.active,
                  fmt::format("{} cannot advance. {}", capital(the(battle, fight.attacker)),
                              way.error().text),
                  way.error().rule);
    });
    return;
  }
  battle.push({.step = Step::advance,
               .piece = fight.attacker,
               .count = fight.bonus ? std::int16_t{1} : std::int16_t{0},
               .to = way->to});
}

void extra_hexes(const Battle& battle, PieceId unit, Routes& routes) {
  routes.clear();
  if (!battle.field().footing(battle, unit).stops) {
    battle.field().moves(battle, unit, {.distance = 1}, routes);
  }
}

Route advance_route(const Battle& battle) {
  return *battle.field().advance(battle, battle.task().piece, battle.task().to);
}

void advance(Battle& battle, Events* events) {
  const Route route = advance_route(battle);
  const Task task = battle.pop();
  // CH-37: after a bonus combat, the advance is all.
  if (task.count == 0 && route.length() >= battle.customs().least_advance) {
    battle.push({.step = Step::bonus_combat, .piece = task.piece});
    if (battle.troop(task.piece).arm == Arm::cavalry && battle.customs().extra_hex) {
      battle.push({.step = Step::extra_hex, .piece = task.piece});
    }
  }
  surge(battle, task.piece, route, "advance", events);
}

void ride_on(Battle& battle, Place to, Events* events) {
  surge(battle, battle.pop().piece, straight_to({to}), "ride on", events);
}

bool may_battle_again(const Battle& battle) {
  const PieceId unit = battle.task().piece;
  if (battle.step() == Step::advance) {
    Battle advanced = battle;
    const Route route = advance_route(battle);
    travel(advanced, unit, route, nullptr);
    if (battle.field().footing(advanced, unit).no_battle ||
        route.length() < battle.customs().least_advance) {
      return false;  // CH-38, TR-31
    }
  }
  return battle.step() == Step::second_shot ||
         (battle.task().count == 0 && (battle.troop(unit).presses_on() || battle.paired(unit)));
}

}  // namespace acies::cards
