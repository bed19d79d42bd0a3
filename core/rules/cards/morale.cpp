#include "core/rules/cards/morale.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/rules/cards/columns.hpp"
#include "core/rules/cards/dice.hpp"
#include "core/rules/cards/losses.hpp"
#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/rolls.hpp"
#include "core/rules/cards/wording.hpp"

namespace acies::cards {
namespace {

/// No board is deeper than this, and no unit outlives falling so far short.
constexpr int most_owed = 32000;

void start_havoc(Battle& battle) {
  battle.fight.simultaneous = true;
  battle.push({.step = Step::end_havoc});
}

void start_rampage(Battle& battle, PieceId elephants) {
  battle.push({.step = Step::rampage, .piece = elephants});
  const PieceSet everyone = battle.stands(Side::first) | battle.stands(Side::second);
  for (const PieceId victim : battle.field().rampage_victims(battle, elephants, everyone)) {
    battle.turn.menaced.add(victim);
  }
}

Event ignoring(const Battle& battle, const Task& task, int ignored) {
  Reasons why;
  steadiness(battle, task.purpose, task.other, task.piece, &why);
  return with_reasons(
      note(battle.side(task.piece),
           fmt::format("{} {}.", does(battle, task.piece, "ignore"), counted(ignored, "flag")),
           "CH-33"),
      std::move(why));
}

void drive_back(Battle& battle, const Task& task, int flags, Events* events) {
  const PieceId unit = task.piece;
  const int owed = std::min(flags * retreat_per_flag(battle, task.other, unit, nullptr), most_owed);
  tell(events, [&] {
    Reasons why;
    retreat_per_flag(battle, task.other, unit, &why);
    return with_reasons(note(battle.side(unit),
                             fmt::format("{} {} {} back {}.", counted(flags, "flag"),
                                         flags == 1 ? "drives" : "drive", the(battle, unit),
                                         battle.field().length_words(owed)),
                             "CH-34"),
                        std::move(why));
  });
  battle.push({.step = Step::retreat, .piece = unit, .count = static_cast<std::int16_t>(owed)});
  if (battle.troop(unit).elephants()) {
    start_havoc(battle);
    start_rampage(battle, unit);
  }
}

void routes_of(const Battle& battle, const Task& task, Routes& routes) {
  if (task.step == Step::evade) {
    battle.field().evades(battle, task.piece, task.count, routes);
  } else {
    battle.field().fall_backs(battle, task.piece, task.count, routes);
  }
}

/// The part of a route that ends at its first marsh.
Route first_leg(const Battle& battle, const Route& route) {
  Route leg;
  for (std::size_t step = 0; step + 1 < route.path.size(); ++step) {
    leg.to = route.path[step];
    leg.path.push_back(leg.to);
    ++leg.distance;
    if (battle.field().treacherous(leg.to)) {
      return leg;
    }
  }
  return route;
}

/// What it costs a unit to stop with `owed` of its retreat not made.
void pay_shortfall(Battle& battle, PieceId unit, int owed, Events* events) {
  const PieceSet victims =
      battle.troop(unit).elephants() ? battle.field().trampled(battle, unit) : PieceSet{};
  if (victims.empty()) {
    if (const int blocks = battle.field().toll(battle.troop(unit), owed); blocks > 0) {
      wound(battle, unit, blocks, {" with no room to retreat", "CH-35"}, events);
    }
    return;
  }
  start_havoc(battle);
  for (const PieceId victim : victims) {
    battle.push({.step = Step::trample, .piece = victim, .count = static_cast<std::int16_t>(owed)});
  }
}

void end_fall_back(Battle& battle, Events* events) {
  const Task task = battle.pop();
  if (task.step == Step::retreat && task.count > 0) {
    pay_shortfall(battle, task.piece, task.count, events);
  } else if (task.step == Step::evade && battle.troop(task.piece).machines()) {
    withdraw(battle, task.piece, "the field; their crews escape", "CH-30", events);
  }
}

/// Goes as far as the first marsh.
void fall_back_by(Battle& battle, const Route& route, Events* events) {
  Task& task = battle.task();
  const PieceId unit = task.piece;
  task.to = route.to;
  if (battle.at(unit) == route.to) {
    return;
  }
  const Route leg = first_leg(battle, route);
  tell(events, [&] {
    return movement(battle, unit, leg, does(battle, unit, "fall") + " back.",
                    task.step == Step::evade ? "CH-29" : "CH-34");
  });
  travel(battle, unit, leg, events);
  task.count =
      static_cast<std::int16_t>(leg.to == route.to ? route.shortfall : task.count - leg.length());
  risk_marsh(battle, unit, events);
}

}  // namespace

int ignorable_flags(const Battle& battle) {
  const Task& task = battle.task();
  return std::min<int>(task.count,
                       steadiness(battle, task.purpose, task.other, task.piece, nullptr));
}

void take_flags(Battle& battle, int ignored, Events* events) {
  const Task task = battle.pop();
  if (ignored > 0) {
    tell(events, [&] { return ignoring(battle, task, ignored); });
  }
  const int flags = task.count - ignored;
  if (flags == 0) {
    return;
  }
  if (battle.troop(task.piece).elephants() && !battle.customs().elephants_retreat) {
    start_panic_roll(battle, task.piece, flags, events);
  } else if (may_be_relieved(battle, task.purpose, task.other, task.piece)) {
    if (flags > 1) {
      tell(events, [&] {
        return note(battle.side(task.piece),
                    fmt::format("The column counts {} flags as one.", flags), "TR-38");
      });
    }
    battle.push({.step = Step::relief, .piece = task.piece, .other = task.other});
  } else {
    drive_back(battle, task, flags, events);
  }
}

void decline_relief(Battle& battle, Events* events) { drive_back(battle, battle.pop(), 1, events); }

void fall_back_routes(const Battle& battle, Routes& routes) {
  const Task& task = battle.task();
  routes_of(battle, task, routes);
  // CH-30: where a war machine would end matters only to a leader who is with it or waiting there.
  const auto meets_leader = [&](const Route& route) {
    return battle.field().companion(battle, task.piece, route.end()) != PieceId::none;
  };
  if (task.step == Step::evade && battle.troop(task.piece).machines() &&
      !battle.paired(task.piece) && std::ranges::none_of(routes, meets_leader)) {
    const Place first = routes[0].to;
    routes.keep_if([first](const Route& route) { return route.to == first; });
  }
}

void choose_fall_back(Battle& battle, Action action, Events* events) {
  Routes routes;
  fall_back_routes(battle, routes);
  const auto asked = [](const Route& route) { return route.action(Verb::retreat); };
  fall_back_by(battle, *std::ranges::find(routes, action, asked), events);
}

bool fall_back(Battle& battle, Events* events) {
  Task& task = battle.task();
  Routes routes;
  if (task.to == nowhere) {
    fall_back_routes(battle, routes);
    if (routes.size() > 1) {
      return false;
    }
    fall_back_by(battle, routes[0], events);
  } else if (battle.at(task.piece) == task.to) {
    end_fall_back(battle, events);
  } else if (routes_of(battle, task, routes); const Route* route = route_to(routes, task.to)) {
    fall_back_by(battle, *route, events);
  } else {
    task.to = nowhere;  // Losing its leader in a marsh has opened a better way.
  }
  return true;
}

void settle_panic(Battle& battle, PieceId elephants, bool rampages, Events* events) {
  tell(events, [&] {
    return note(battle.side(elephants),
                does(battle, elephants, rampages ? "run wild." : "stand firm."),
                rampages ? "TR-45" : "TR-44");
  });
  if (rampages) {
    start_havoc(battle);
    battle.push({.step = Step::stampede, .piece = elephants});
    start_rampage(battle, elephants);
  }
}

void stampede(Battle& battle, Events* events) {
  const PieceId elephants = battle.pop().piece;
  wound(battle, elephants, battle[elephants].blocks, {" as they bolt", "TR-46"}, events);
}

void rampage(Battle& battle, Events* events) {
  const PieceId elephants = battle.task().piece;
  const PieceList victims = battle.field().rampage_victims(battle, elephants, battle.turn.menaced);
  if (victims.empty()) {
    battle.turn.menaced = {};
    battle.pop();
    return;
  }
  battle.turn.menaced.remove(victims[0]);
  start_roll(battle, Purpose::rampage, elephants, victims[0], events);
}

void trample(Battle& battle, Events* events) {
  const Task task = battle.pop();
  if (battle.is_leader(task.piece)) {
    kill_leader(battle, task.piece, "CH-48", events);
  } else {
    wound(battle, task.piece, task.count, {" under the elephants", "CH-48"}, events);
  }
}

void end_havoc(Battle& battle, Events* events) {
  if (std::exchange(battle.fight.simultaneous, false)) {
    judge(battle, events);
  } else if (const PieceId leader = battle.turn.fleeing.front(); leader != PieceId::none) {
    battle.turn.fleeing.remove(leader);
    put_to_flight(battle, leader);
  } else {
    battle.pop();
  }
}

}  // namespace acies::cards
