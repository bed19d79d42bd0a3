// A leader's moves and evades on the table (TR-23, TR-35).
#include "core/rules/cards/table/rides.hpp"

#include <algorithm>

#include "core/rules/cards/dice.hpp"
#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/table/bases.hpp"
#include "core/rules/cards/table/table_field.hpp"

namespace acies::cards {
namespace {

constexpr int least_flight = 6 * inch;

/// The enemy units whose bases he would cross, other than one that he starts in.
PieceSet crossed(const Battle& battle, PieceId leader, Place to, PieceSet enemies) {
  const Place from = battle.at(leader);
  return those(centred_along(battle, from, to, 0, enemies), [&](PieceId enemy) {
    const Footprint base = footprint(battle, enemy);
    return base.crossed_by(from, to) && !base.crossed_by(from, from);
  });
}

PieceSet crossed(const Battle& battle, PieceId leader, Place to) {
  return crossed(battle, leader, to, battle.units(opponent(battle.side(leader))));
}

Bar halt_bar(const Battle& battle, PieceId leader, Place to, RuleId rule) {
  if (!battle.field().contains(to)) {
    return Refusal{"That is off the table.", rule};
  }
  for (const PieceId unit : covering(battle, to, battle.present)) {
    if (battle.side(unit) != battle.side(leader)) {
      if (footprint(battle, unit).crossed_by(to, to)) {
        return Refusal{"A leader cannot stop among the enemy.", rule};
      }
    } else if (battle.paired(unit)) {
      return Refusal{battle[unit].partner == leader ? "He is with that unit already."
                                                    : "That unit has a leader already.",
                     rule};
    }
  }
  return std::nullopt;
}

Place flight_end(const Battle& battle, PieceId leader, Place to) {
  const bool south = rearwards(battle, battle.side(leader)) == Heading::south;
  return to == nowhere ? place(battle.at(leader).x, south ? battle.setup().table->depth : 0) : to;
}

/// Towards his own edge.
int ground_gained(const Battle& battle, PieceId leader, Place to) {
  const int southwards = to.y - battle.at(leader).y;
  return rearwards(battle, battle.side(leader)) == Heading::south ? southwards : -southwards;
}

/// Points behind a leader: every so many steps of heading to either side, and every so far.
struct Fan {
  int spread, turn, first, further;
};
constexpr Fan usual_fan{2, 2, 8 * inch, 8 * inch};

template <typename Add>
void try_fan(const Battle& battle, PieceId leader, Fan fan, const Add& add) {
  const Heading rear = rearwards(battle, battle.side(leader));
  for (int lean = -fan.spread; lean <= fan.spread; lean += fan.turn) {
    for (int length = fan.first; length <= longest_flight; length += fan.further) {
      add(point_at({battle.at(leader), turned(rear, lean)}, 0, length));
    }
  }
}

/// `add` says whether he can go there, and so needs no other point of that unit.
template <typename Add>
void try_usual_flights(const Battle& battle, PieceId leader, const Add& add) {
  const Heading rear = rearwards(battle, battle.side(leader));
  const PieceSet friends = battle.units(battle.side(leader));
  for (const PieceId unit :
       centred_near(battle, battle.at(leader), longest_flight + inch, friends)) {
    constexpr int inside = inch - slide_step;  // Within the shallowest base, however it faces.
    for (const int shift : {0, inside, -inside}) {
      if (add(point_at({battle.at(unit), rear}, 0, shift))) {
        break;
      }
    }
  }
  try_fan(battle, leader, usual_fan, add);
  add(nowhere);
}

}  // namespace

Route TableField::ride(const Battle& battle, PieceId leader, Place to) const {
  Route route;
  route.to = to;
  route.distance = distance(battle.at(leader), to);
  route.path.push_back(to);
  return route;
}

Way TableField::leader_move(const Battle& battle, PieceId leader, Pace pace, Place to) const {
  if (const Bar bar = halt_bar(battle, leader, to, "TR-23")) {
    return std::unexpected(*bar);
  }
  if (to == battle.at(leader)) {
    return std::unexpected(Refusal{"He is already there.", "TR-23"});
  }
  if (squared_distance(battle.at(leader), to) > squared(pace.distance)) {
    return std::unexpected(Refusal{"That is further than he can ride this turn.", "TR-23"});
  }
  if (!crossed(battle, leader, to).empty()) {
    return std::unexpected(Refusal{"The enemy is in the way.", "TR-23"});
  }
  return ride(battle, leader, to);
}

Way TableField::flight(const Battle& battle, PieceId leader, Place to) const {
  const Place from = battle.at(leader);
  const Place end = flight_end(battle, leader, to);
  if (squared_distance(from, end) > squared(longest_flight)) {
    return std::unexpected(Refusal{"A leader escapes by 18 inches at most.", "TR-35"});
  }
  Route route;
  if (to == nowhere) {
    route.path.push_back(end);
    route.distance = distance(from, end);
  } else {
    if (const Bar bar = halt_bar(battle, leader, to, "TR-35")) {
      return std::unexpected(*bar);
    }
    const int gained = ground_gained(battle, leader, to);
    if (gained < (companion(battle, leader, {to}) == PieceId::none ? least_flight : 1)) {
      return std::unexpected(Refusal{phrases().how_to_flee, "TR-35"});
    }
    route = ride(battle, leader, to);
  }
  for (const PieceId enemy : crossed(battle, leader, end)) {
    route.risk += escape_dice(battle, enemy, nullptr);
  }
  return route;
}

void TableField::flights(const Battle& battle, PieceId leader, Routes& routes) const {
  routes.clear();
  const auto add = [&](Place to) {
    const Way way = flight(battle, leader, to);
    if (way && !routes.full() && route_to(routes, to) == nullptr) {
      routes.push_back(*way);
    }
    return way.has_value();
  };
  try_usual_flights(battle, leader, add);
  if (routes.empty()) {
    try_fan(battle, leader, {4, 1, least_flight, inch / 2}, add);
  }
}

// Only open ground counts, which no loss can take from him.
bool TableField::surely_flees(const Battle& battle, PieceId leader) const {
  bool open = flight(battle, leader, nowhere).has_value();
  try_fan(battle, leader, usual_fan, [&](Place to) {
    open = open || (covering(battle, to, battle.present).empty() && flight(battle, leader, to));
  });
  return open;
}

bool flees_safely(const Battle& battle, PieceId leader, PieceSet doomed) {
  const Place from = battle.at(leader);
  const PieceSet behind =
      those(battle.units(opponent(battle.side(leader))) - doomed, [&](PieceId enemy) {
        return ground_gained(battle, leader, battle.at(enemy)) >=
               -battle.base_size(enemy).radius - slide_step;
      });
  bool safe = true;
  const auto check = [&](Place to) {
    const Place end = flight_end(battle, leader, to);
    if (safe && squared_distance(from, end) <= squared(longest_flight) &&
        (to == nowhere || ground_gained(battle, leader, to) > 0)) {
      // He could stop where an enemy stands only if that enemy were gone.
      const PieceSet met = crossed(battle, leader, end, behind);
      const auto stands_there = [&](PieceId enemy) {
        return footprint(battle, enemy).crossed_by(to, to);
      };
      safe = met.empty() || (to != nowhere && those(met, stands_there) == met);
    }
    return false;
  };
  if (!behind.empty()) try_usual_flights(battle, leader, check);
  return safe && battle.field().surely_flees(battle, leader);
}

PieceList TableField::hazards(const Battle& battle, PieceId leader, const Route& route) const {
  return nearest_first(battle, leader, crossed(battle, leader, route.path[0]));
}

}  // namespace acies::cards
