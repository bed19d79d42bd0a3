#include "core/rules/cards/columns.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/rules/cards/dice.hpp"
#include "core/rules/cards/wording.hpp"

namespace acies::cards {
namespace {

Column& own_column(Battle& battle, PieceId unit) {
  return battle.columns[static_cast<std::size_t>(battle.column_of(unit) - battle.columns.data())];
}

/// Moves a unit whose going has no words of its own.
void shift(Battle& battle, PieceId unit, Pose to, RuleId rule, Events* events) {
  if (battle.pose(unit) != to) {
    tell(events, [&] { return movement(battle, unit, straight_to(to), "", rule); });
    put(battle, unit, to, events);
  }
}

void take_stations(Battle& battle, const Column& column, std::size_t from, RuleId rule,
                   Events* events) {
  for (std::size_t rank = from; rank < column.size(); ++rank) {
    shift(battle, column.units[rank], column.station(rank), rule, events);
  }
}

void end_if_spent(Battle& battle, Column& column, Events* events) {
  const PieceId head = column.units[0];
  const bool last_line = battle.troop(head).last_line;
  if (!last_line && column.size() > 1) {
    return;
  }
  tell(events, [&] {
    return note(battle.side(head),
                fmt::format("{} {}: the column is at an end.", capital(the(battle, head)),
                            last_line ? "are now in front" : "are left alone"),
                last_line ? "TR-40" : "TR-42");
  });
  column = {};
}

/// TR-41.
bool flanked(const Battle& battle, const Column& column) {
  for (const PieceId unit : column.members()) {
    for (const PieceId enemy : battle.field().touching(battle, unit)) {
      if (battle.field().zone(battle, unit, battle.pose(unit), battle.at(enemy)) != Aspect::front) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace

void put(Battle& battle, PieceId piece, Pose to, Events* events) {
  const bool rides = battle.is_leader(piece);
  const PieceId met = events != nullptr && (rides || !battle.paired(piece))
                          ? battle.field().companion(battle, piece, to)
                          : PieceId::none;
  if (met != PieceId::none && battle.at(met) != to.at) {
    const Place centre = rides ? battle.at(met) : to.at;
    events->push_back(movement(battle, rides ? piece : met, straight_to({centre}), "", "CH-22"));
    events->back().path.front() = rides ? to.at : battle.at(met);
  }
  battle.place(piece, to);
}

void travel(Battle& battle, PieceId piece, const Route& route, Events* events) {
  put(battle, piece, route.end(), events);
  if (battle.column_of(piece) == nullptr) {
    return;
  }
  if (route.by(Verb::fall_back)) {
    fall_out(battle, piece, events);
    return;
  }
  Column& column = own_column(battle, piece);
  if (route.by(Verb::back)) {
    column.cut(route.length());
  } else {
    column.extend(route.heading, route.length());
  }
  take_stations(battle, column, 1, "TR-37", events);
}

void disband(Battle& battle, PieceId head, Events* events) {
  tell(events, [&] {
    return note(battle.side(head),
                fmt::format("The column behind {} breaks up for good.", the(battle, head)),
                "TR-37");
  });
  own_column(battle, head) = {};
}

void fall_out(Battle& battle, PieceId unit, Events* events) {
  if (battle.column_of(unit) == nullptr) {
    return;
  }
  Column& column = own_column(battle, unit);
  if (column.units[0] == unit) {
    column.cut(column_interval);
  }
  std::ranges::fill(std::ranges::remove(column.units, unit), PieceId::none);
  take_stations(battle, column, 1, "TR-42", events);
  end_if_spent(battle, column, events);
}

bool may_be_relieved(const Battle& battle, Purpose purpose, PieceId roller, PieceId unit) {
  const Column* column = battle.column_of(unit);
  if (column == nullptr || column->units[0] != unit || flanked(battle, *column)) {
    return false;
  }
  if (purpose == Purpose::attack) {
    return aspect_of(battle, roller, unit) == Aspect::front;
  }
  // TR-28: a reply always counts as frontal.
  return purpose == Purpose::battle_back || purpose == Purpose::first_strike ||
         battle.field().zone(battle, unit, battle.pose(unit), battle.at(roller)) == Aspect::front;
}

void relieve(Battle& battle, int places, Events* events) {
  const PieceId head = battle.pop().piece;
  Column& column = own_column(battle, head);
  const PieceId next = column.units[1];
  tell(events, [&] {
    return note(battle.side(head),
                fmt::format("{} back through {}, who take over the fight.",
                            does(battle, head, "pass"), the(battle, next)),
                "TR-39");
  });
  std::rotate(column.units.begin(), std::next(column.units.begin()),
              std::next(column.units.begin(), places + 1));
  take_stations(battle, column, 0, "TR-39", events);
  if (battle.fight.defender == head) {
    battle.fight.defender_fresh = fresh(battle, next);
    battle.fight.defender = next;
  }
  end_if_spent(battle, column, events);
}

}  // namespace acies::cards
