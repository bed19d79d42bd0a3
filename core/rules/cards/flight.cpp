#include "core/rules/cards/flight.hpp"

#include "core/rules/cards/losses.hpp"
#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/rolls.hpp"
#include "core/rules/cards/wording.hpp"

namespace acies::cards {
namespace {

void arrive(Battle& battle, PieceId leader, const Route& route, Events* events) {
  if (route.length() > 0) {
    tell(events, [&] {
      const PieceId unit = battle.unit_at(route.to);
      std::string text = does(battle, leader, "escape") +
                         (unit == PieceId::none ? "." : " to " + the(battle, unit) + ".");
      return movement(battle, leader, route, route.length(),
                      route.to == nowhere ? "" : std::move(text), "CH-41");
    });
  }
  if (route.to == nowhere) {
    withdraw(battle, leader, "the field unharmed", "CH-41", events);
  } else {
    battle.place(leader, route.to);
  }
}

}  // namespace

bool cut_off(Battle& battle, Events* events) {
  const PieceId leader = battle.task().piece;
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

// He stays where he started until every roll is made, so the route is the same each time. Each hex
// takes two counts: one for an enemy in it, and one for its marsh.
void escape(Battle& battle, Events* events) {
  Task& task = battle.task();
  const PieceId leader = task.piece;
  Routes routes;
  battle.field().flights(battle, leader, routes);
  const Route& route = *route_to(routes, task.to);
  while (task.count < 2 * route.length()) {
    const Place place = route.path[static_cast<std::size_t>(task.count / 2)];
    const bool for_marsh = task.count++ % 2 == 1;
    const PieceId unit = battle.unit_at(place);
    if (for_marsh && battle.field().treacherous(place)) {
      start_roll(battle, Purpose::marsh, PieceId::none, leader, events);
      return;
    }
    if (!for_marsh && unit != PieceId::none && battle.side(unit) != battle.side(leader)) {
      start_roll(battle, Purpose::escape, unit, leader, events);
      return;
    }
  }
  battle.pop();
  arrive(battle, leader, route, events);
}

}  // namespace acies::cards
