#include "core/rules/odds/fight.hpp"

#include <utility>

#include <fmt/format.h>

#include "core/rules/odds/combat.hpp"
#include "core/rules/odds/turn.hpp"
#include "core/rules/odds/wording.hpp"

namespace acies::odds {
namespace {

RuleId rule_of(Purpose purpose) {
  return purpose == Purpose::shot ? "OD-16" : purpose == Purpose::attack ? "OD-22" : "OD-26";
}

/// The roll that is due, still without its die.
Event roll_event(const Battle& battle) {
  const Fight& fight = battle.fight;
  Event event{.kind = Event::Kind::roll,
              .side = battle.side(roller(battle)),
              .amount = 1,
              .rules = {rule_of(fight.die)}};
  if (fight.die == Purpose::leader_check) {
    event.other = roller(battle);
    event.text = capital(the(battle, event.other)) + " is in danger: a 1 would kill him.";
    return event;
  }
  Reasons reasons;
  const Stakes staked = stakes(battle, fight.die, fight.unit, fight.target, &reasons);
  const std::string unit = capital(the(battle, fight.unit));
  const std::string target = the(battle, fight.target);
  event.piece = fight.unit;
  event.other = fight.target;
  event.text =
      fight.die == Purpose::shot
          ? fmt::format("{} shoot at {}, and need {}.", unit, target, faces(1, staked.needs))
          : fmt::format("{} attack {} at {}.", unit, target, column_name(staked.column));
  return with_reasons(std::move(event), std::move(reasons));
}

void show_die(const Battle& battle, int die, bool hits, Events* events) {
  if (events == nullptr) return;
  if (events->empty() || events->back().kind != Event::Kind::roll) {
    events->push_back(roll_event(battle));
  }
  events->back().dice.push_back(
      {face_names[static_cast<std::size_t>(die - 1)], hits ? Die::Effect::hit : Die::Effect::miss});
}

/// Disorders a unit, or destroys it if it is in disorder already (OD-7).
void hit(Battle& battle, PieceId unit, RuleId cause, Events* events) {
  Fight& fight = battle.fight;
  const std::size_t party = unit == fight.unit ? 0 : 1;
  const auto tell_of = [&](Event::Kind kind, std::string_view what) {
    tell(events, [&] {
      Event event = befalls(battle, kind, unit, what, "OD-7");
      event.rules.push_back(cause);
      return event;
    });
  };
  fight.checks[party] = battle[unit].partner;
  if (!battle.disordered.has(unit)) {
    battle.disordered.add(unit);
    if (battle.troop(unit).elephants()) fight.stampedes[party] = unit;
    tell_of(Event::Kind::disorder, "fall into disorder");
    return;
  }
  if (fight.die == Purpose::attack && unit == fight.target) {
    fight.vacated = battle.at(unit);
    fight.bereft = battle[unit].partner;
  }
  battle.lift(unit, Status::lost);
  tell_of(Event::Kind::remove, "are destroyed");
  tell(events, [&] {
    const Side side = battle.side(unit);
    return battle.troop(unit).camp()
               ? note(side, "The camp is looted.", "OD-38")
               : note(side, capital(losses_text(battle, side)) + '.', "OD-33");
  });
}

void settle_shot(Battle& battle, int die, Events* events) {
  const Fight& fight = battle.fight;
  const bool hits = die <= stakes(battle, Purpose::shot, fight.unit, fight.target).needs;
  show_die(battle, die, hits, events);
  if (hits) {
    hit(battle, fight.target, "OD-16", events);
  } else {
    tell(events, [&] {
      return note(battle.side(fight.unit), capital(the(battle, fight.unit)) + " miss.", "OD-16");
    });
  }
}

void settle_attack(Battle& battle, int die, Events* events) {
  const PieceId unit = battle.fight.unit;
  const PieceId target = battle.fight.target;
  const Column column = stakes(battle, Purpose::attack, unit, target).column;
  const Blow blow = blow_of(column, die);
  show_die(battle, die, harms_defender(battle, target, blow), events);
  tell(events, [&] {
    const bool idle = battle.disordered.has(unit) && battle.disordered.has(target);
    const std::string_view outcome = blow == Blow::defender_hit   ? "the defenders are hit"
                                     : blow == Blow::attacker_hit ? "the attackers are hit"
                                     : idle ? "a melee, but both are in disorder already"
                                            : "a melee, which leaves both in disorder";
    return with_reasons(
        note(battle.side(unit), fmt::format("They roll {}: {}.", die, outcome), "OD-23"),
        {{fmt::format("the result of {} at odds of {}", faces(column, blow), column_name(column)),
          "OD-22"}});
  });
  if (blow != Blow::melee) {
    hit(battle, blow == Blow::attacker_hit ? unit : target, "OD-23", events);
    return;
  }
  for (const PieceId party : {unit, target}) {
    if (!battle.disordered.has(party)) hit(battle, party, "OD-23", events);
  }
}

void settle_check(Battle& battle, int die, Events* events) {
  const PieceId leader = roller(battle);
  const bool dies = die == 1;
  show_die(battle, die, dies, events);
  battle.fight.checks[battle.fight.checks[0] == leader ? 0 : 1] = PieceId::none;
  if (dies) battle.lift(leader, Status::lost);
  tell(events, [&] {
    if (dies) return befalls(battle, Event::Kind::remove, leader, "is killed", "OD-26");
    Event event = befalls(battle, Event::Kind::note, leader,
                          battle.paired(leader) ? "is unhurt" : "is unhurt, but alone", "OD-26");
    if (!battle.paired(leader)) event.rules.push_back(battle.field().rule("OD-27", "OT-13"));
    return event;
  });
}

void stampede(Battle& battle, PieceId elephants, Events* events) {
  for (const PieceId unit : battle.units() - battle.disordered) {
    if (battle.troop(unit).cavalry() &&
        battle.field().adjacent(battle.at(elephants), battle.at(unit))) {
      battle.disordered.add(unit);
      tell(events, [&] {
        return befalls(battle, Event::Kind::disorder, unit,
                       "fall into disorder as the elephants stampede", "OD-30");
      });
    }
  }
}

/// What follows the leader checks (OD-23).
void finish(Battle& battle, Events* events) {
  const Fight fight = std::exchange(battle.fight, Fight{});
  for (const PieceId elephants : fight.stampedes) {
    if (elephants != PieceId::none) stampede(battle, elephants, events);
  }
  if (fight.vacated == nowhere) return;
  const RuleId rule = battle.field().rule("OD-24", "OT-12");
  March march = battle.field().advance(battle, fight.unit, fight.target, fight.vacated);
  if (battle.present.has(fight.bereft)) march.captives.add(fight.bereft);
  if (march.end() == battle.pose(fight.unit)) {
    tell(events, [&] {
      return with_reasons(befalls(battle, Event::Kind::note, fight.unit, "cannot advance", rule),
                          {{std::string(march.stop->text), march.stop->rule}});
    });
  }
  follow(battle, fight.unit, march, "advance", rule, events);
}

}  // namespace

void start_fight(Battle& battle, Purpose purpose, PieceId unit, PieceId target, Events* events) {
  battle.fight = {.die = purpose, .unit = unit, .target = target};
  tell(events, [&] {
    const bool shot = purpose == Purpose::shot;
    return Event{.kind = shot ? Event::Kind::fire : Event::Kind::attack,
                 .side = battle.side(unit),
                 .piece = unit,
                 .other = target,
                 .rules = {shot ? "OD-13" : "OD-17"}};
  });
  tell(events, [&] { return roll_event(battle); });
}

PieceId roller(const Battle& battle) {
  const Fight& fight = battle.fight;
  if (fight.die != Purpose::leader_check) return fight.unit;
  return fight.checks[0] == PieceId::none ? fight.checks[1] : fight.checks[0];
}

void roll_die(Battle& battle, int die, Events* events) {
  if (battle.fight.die == Purpose::shot) {
    settle_shot(battle, die, events);
  } else if (battle.fight.die == Purpose::attack) {
    settle_attack(battle, die, events);
  } else {
    settle_check(battle, die, events);
  }
  battle.fight.die = Purpose::leader_check;
  if (roller(battle) == PieceId::none) {
    finish(battle, events);
  } else {
    tell(events, [&] { return roll_event(battle); });
  }
}

}  // namespace acies::odds
