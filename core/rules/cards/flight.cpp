#include "core/rules/cards/flight.hpp"

#include "core/rules/cards/columns.hpp"
#include "core/rules/cards/losses.hpp"
#include "core/rules/cards/rolls.hpp"
#include "core/rules/cards/wording.hpp"

namespace acies::cards {
namespace {

void arrive(Battle& battle, PieceId leader, const Route& route, Events* events) {
  if (!route.path.empty()) {
    tell(events, [&] {
      const bool stays = route.to != nowhere;
      const PieceId unit =
          stays ? battle.field().companion(battle, leader, route.end()) : PieceId::none;
      std::string text = does(battle, leader, "escape") +
                         (unit == PieceId::none ? "." : " to " + the(battle, unit) + ".");
      return movement(battle, leader, route, stays ? std::move(text) : "", "CH-41");
    });
  }
  if (route.to == nowhere) {
    withdraw(battle, leader, "the field unharmed", "CH-41", events);
  } else {
    put(battle, leader, route.end(), events);
  }
}

}  // namespace

bool cut_off(Battle& battle, Events* events) {
  const PieceId leader = battle.task().piece;
  if (battle.field().surely_flees(battle, leader)) {
    return false;
  }
  Routes routes;
  battle.field().flights(battle, leader, routes);
  if (!routes.empty()) {
    return false;
  }
  battle.pop();
  tell(events, [&] {
    return note(battle.side(leader), capital(the(battle, leader)) + " has no way out.", "CH-41");
  });
  kill_leader(battle, leader, "CH-41", events);
  return true;
}

void start_flight(Battle& battle, Place to) {
  battle.task().step = Step::escape;
  battle.task().to = to;
}

// He stays where he started until every roll is made, so the route is the same each time.
void escape(Battle& battle, Events* events) {
  Task& task = battle.task();
  const PieceId leader = task.piece;
  const Route route = *battle.field().flight(battle, leader, task.to);
  const PieceList hazards = battle.field().hazards(battle, leader, route);
  if (const auto next = static_cast<std::size_t>(task.count++); next < hazards.size()) {
    const PieceId unit = hazards[next];
    start_roll(battle, unit == PieceId::none ? Purpose::marsh : Purpose::escape, unit, leader,
               events);
    return;
  }
  battle.pop();
  arrive(battle, leader, route, events);
}

}  // namespace acies::cards
