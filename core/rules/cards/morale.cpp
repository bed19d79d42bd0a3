#include "core/rules/cards/morale.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/rules/cards/dice.hpp"
#include "core/rules/cards/losses.hpp"
#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/rolls.hpp"
#include "core/rules/cards/wording.hpp"

namespace acies::cards {
namespace {

void start_havoc(Battle& battle) {
  battle.fight.simultaneous = true;
  battle.push({.step = Step::end_havoc});
}

void tell_flags(const Battle& battle, const Task& task, int ignored, Events& events) {
  const Side side = battle.side(task.piece);
  if (ignored > 0) {
    Reasons why;
    steadiness(battle, task.purpose, task.other, task.piece, &why);
    events.push_back(with_reasons(
        note(side,
             fmt::format("{} {}.", does(battle, task.piece, "ignore"), counted(ignored, "flag")),
             "CH-33"),
        std::move(why)));
  }
  if (ignored < task.count) {
    Reasons why;
    const int flags = task.count - ignored;
    const int owed = flags * retreat_per_flag(battle, task.other, task.piece, &why);
    events.push_back(with_reasons(note(side,
                                       fmt::format("{} {} {} back {}.", counted(flags, "flag"),
                                                   flags == 1 ? "drives" : "drive",
                                                   the(battle, task.piece), counted(owed, "hex")),
                                       "CH-34"),
                                  std::move(why)));
  }
}

/// What it costs a unit to stop with `owed` hexes of its retreat not made.
void pay_shortfall(Battle& battle, PieceId unit, int owed, Events* events) {
  const PieceSet victims =
      battle.troop(unit).elephants() ? battle.field().trampled(battle, unit) : PieceSet{};
  if (victims.empty()) {
    wound(battle, unit, owed, {" with no room to retreat", "CH-35"}, events);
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

}  // namespace

int ignorable_flags(const Battle& battle) {
  const Task& task = battle.task();
  return std::min<int>(task.count,
                       steadiness(battle, task.purpose, task.other, task.piece, nullptr));
}

void take_flags(Battle& battle, int ignored, Events* events) {
  const Task task = battle.pop();
  if (events != nullptr) {
    tell_flags(battle, task, ignored, *events);
  }
  const int owed =
      (task.count - ignored) * retreat_per_flag(battle, task.other, task.piece, nullptr);
  if (owed == 0) {
    return;
  }
  battle.push(
      {.step = Step::retreat, .piece = task.piece, .count = static_cast<std::int16_t>(owed)});
  if (battle.troop(task.piece).elephants()) {
    start_havoc(battle);
    battle.push({.step = Step::rampage, .piece = task.piece});
  }
}

void fall_back_routes(const Battle& battle, Routes& routes) {
  const Task& task = battle.task();
  battle.field().fall_backs(battle, task.piece, task.count, routes);
  // CH-30: where a war machine would end matters only to a leader who is with it or waiting there.
  const auto meets_leader = [&](const Route& route) {
    return battle.leader_at(route.to) != PieceId::none;
  };
  if (task.step == Step::evade && battle.troop(task.piece).machines() &&
      !battle.paired(task.piece) && std::ranges::none_of(routes, meets_leader)) {
    const Place first = routes[0].to;
    routes.keep_if([first](const Route& route) { return route.to == first; });
  }
}

void fall_back(Battle& battle, Events* events) {
  Task& task = battle.task();
  const PieceId unit = task.piece;
  if (battle.at(unit) == task.to) {
    end_fall_back(battle, events);
    return;
  }
  Routes routes;
  battle.field().fall_backs(battle, unit, task.count, routes);
  if (route_to(routes, task.to) == nullptr) {
    task.to = nowhere;  // Losing its leader in a marsh has opened a better way.
    return;
  }
  const Route& route = *route_to(routes, task.to);
  int steps = 1;
  const auto reached = [&] { return route.path[static_cast<std::size_t>(steps - 1)]; };
  while (steps < route.length() && !battle.field().treacherous(reached())) {
    ++steps;
  }
  tell(events, [&] {
    return movement(battle, unit, route, steps, does(battle, unit, "fall") + " back.",
                    task.step == Step::evade ? "CH-29" : "CH-34");
  });
  battle.place(unit, reached());
  task.count =
      static_cast<std::int16_t>(steps == route.length() ? route.shortfall : task.count - steps);
  risk_marsh(battle, unit, events);
}

void rampage(Battle& battle, Events* events) {
  Task& task = battle.task();
  if (task.count == 6) {
    battle.pop();
    return;
  }
  const PieceId victim = battle.field().rampage_victim(battle, task.piece, task.count++);
  if (victim != PieceId::none) {
    start_roll(battle, Purpose::rampage, task.piece, victim, events);
  }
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
