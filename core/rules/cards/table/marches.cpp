// A unit's moves on the table: by order, by momentum and falling back (TR-18 to TR-21, TR-31 to
// TR-34).
#include <algorithm>
#include <cstdlib>

#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/planning/planning.hpp"
#include "core/rules/cards/table/attempt.hpp"
#include "core/rules/cards/table/bases.hpp"
#include "core/rules/cards/table/table_field.hpp"

namespace acies::cards {
namespace {

constexpr Refusal on_friends{"A unit cannot end its move on top of another.", "TR-21"};
constexpr Refusal no_move{"The unit is already there.", "TR-18"};

/// What is wrong with a stride of this kind, however short.
Bar gait_bar(const Battle& battle, PieceId unit, Pace pace, Stride stride) {
  if (stride.gait == Verb::back) {
    if (pace.weaving) {
      return Refusal{"A unit that has begun to weave cannot step back.", "TR-20"};
    }
    return stride.wheel == 0 ? Bar{} : Refusal{"A unit steps back without a wheel.", "TR-19"};
  }
  if (stride.gait == Verb::weave && (!battle.troop(unit).weaves || battle.column_of(unit))) {
    return Refusal{"Only Numidians can weave.", "TR-20"};
  }
  if (stride.gait != Verb::forward && stride.gait != Verb::weave) {
    return Refusal{"A unit wheels and then goes straight ahead, or steps back.", "TR-18"};
  }
  if (std::abs(stride.wheel) > most_wheel) {
    return Refusal{"A unit wheels by a quarter turn at most.", "TR-18"};
  }
  return std::nullopt;
}

int allowance(Pace pace, Stride stride) {
  return stride.gait == Verb::back ? pace.back : pace.distance;
}

Refusal too_far(Stride stride) {
  return stride.gait == Verb::back ? Refusal{"A unit steps back by half its move at most.", "TR-19"}
                                   : Refusal{"That is further than it can go this turn.", "TR-18"};
}

Bar weave_bar(const Battle& battle, PieceId unit, Pace pace, const Route& route) {
  if ((pace.weaving || route.by(Verb::weave)) && !contacts(battle, unit, route.end()).empty()) {
    return Refusal{"A weave cannot end in contact: only a straight move can.", "TR-20"};
  }
  return std::nullopt;
}

/// How far a unit falls back in one direction (TR-32).
int fall_back_length(const Battle& battle, PieceId unit, int lean, int owed) {
  const auto long_enough = [](int length) { return length < inch ? 0 : length; };
  const Slide way = slide(battle, unit, {Verb::fall_back, lean, owed});
  if (way.clear(way.reach)) {
    return long_enough(way.reach);
  }
  // It would end on friends, so it goes on until it is clear of them, or else stops short.
  int further = way.reach;
  for (int more = 8 * inch; !way.stop; more *= 2) {
    const Slide on = slide(battle, unit, {Verb::fall_back, lean, owed + more});
    while (further <= on.reach && !on.clear(further)) {
      further += slide_step;
    }
    if (further <= on.reach) {
      return long_enough(further);
    }
    if (on.stop) {
      break;
    }
  }
  return long_enough(way.last_clear(way.reach));
}

/// Replaces `routes` with the directions that cost least. Those that go nowhere count as one.
template <typename Cost>
void best_fall_backs(const Battle& battle, PieceId unit, int owed, const Cost& cost,
                     Routes& routes) {
  routes.clear();
  for (const int lean : {0, -1, 1}) {
    const int length = fall_back_length(battle, unit, lean, owed);
    Route route = route_of(battle, unit, {Verb::fall_back, lean, length});
    route.shortfall = std::max(0, owed - length);
    if (route_to(routes, route.to) == nullptr) {
      routes.push_back(route);
    }
  }
  const int least = cost(*std::ranges::min_element(routes, {}, cost));
  routes.keep_if([&](const Route& route) { return cost(route) == least; });
}

}  // namespace

void TableField::moves(const Battle& battle, PieceId piece, Pace pace, Routes& routes) const {
  ActionList actions;
  useful_moves(battle, piece, actions);
  routes.clear();
  for (const Action action : actions) {
    routes.push_back(legal_route(battle, piece, pace, action));
  }
}

void TableField::list_moves(const Battle& battle, PieceId piece, Pace /*pace*/,
                            ActionList& actions) const {
  useful_moves(battle, piece, actions);
}

Route TableField::legal_route(const Battle& battle, PieceId piece, Pace /*pace*/,
                              Action action) const {
  return battle.is_leader(piece) ? ride(battle, piece, action.place)
                                 : route_of(battle, piece, stride_of(action));
}

bool TableField::surely_moves(const Battle& battle, PieceId piece, Pace pace) const {
  if (battle.is_leader(piece) || battle.column_of(piece) != nullptr) {
    return true;  // A column that cannot move can still be ended.
  }
  const Place at = battle.at(piece);
  const int radius = battle.base_size(piece).radius;
  const Surroundings near = surroundings(battle, piece, slide_step);
  if (std::min({+at.x, +at.y, table_->width - at.x, table_->depth - at.y}) >= radius &&
      near.units.empty()) {
    return true;  // It has room to wheel on the spot.
  }
  const int march = std::min(pace.distance, battle.troop(piece).move);
  const auto open = [&](Stride stride) {
    return slide(battle, piece, stride).last_clear(stride.distance) >= (stride.wheel == 0 ? 1 : 0);
  };
  const Stride first{Verb::forward, 0, std::min(march, slide_step)};
  if (Slide(battle, piece, first, near).last_clear(first.distance) > 0 ||
      open({Verb::back, 0, pace.back})) {
    return true;
  }
  for (int wheel = -most_wheel; wheel <= most_wheel; ++wheel) {
    if (open({Verb::forward, wheel, march})) {
      return true;
    }
  }
  return false;
}

Way TableField::move(const Battle& battle, PieceId piece, Pace pace, Action action) const {
  if (battle.is_leader(piece)) {
    return action == make(Verb::move, action.place)
               ? leader_move(battle, piece, pace, action.place)
               : std::unexpected(Refusal{"A leader rides straight to a point.", "TR-23"});
  }
  const Stride stride = stride_of(action);
  if (const Bar bar = gait_bar(battle, piece, pace, stride)) {
    return std::unexpected(*bar);
  }
  if (action != make(stride) || stride.distance < 0 || stride.distance % slide_step != 0) {
    return std::unexpected(Refusal{"A move is measured in tenths of an inch.", "TR-8"});
  }
  if (stride.distance > allowance(pace, stride)) {
    return std::unexpected(too_far(stride));
  }
  if (stride.distance == 0 && stride.wheel == 0) {
    return std::unexpected(no_move);
  }
  if (const Slide way = slide(battle, piece, stride); !way.clear(stride.distance)) {
    return std::unexpected(way.stop.value_or(on_friends));
  }
  const Route route = route_of(battle, piece, stride);
  const Bar bar = weave_bar(battle, piece, pace, route);
  return bar ? Way(std::unexpected(*bar)) : Way(route);
}

Bar ending_bar(const Battle& battle, PieceId unit, Pace pace, Stride stride) {
  const Route route = route_of(battle, unit, stride);
  const Bar bar = weave_bar(battle, unit, pace, route);
  return bar ? bar : route_bar(battle, unit, route);
}

Attempt try_move(const Battle& battle, PieceId unit, Stride wanted) {
  const Pace pace = pace_of(battle, unit);
  Attempt attempt{.made = {},
                  .stations = stations_after(battle, unit, {Verb::back, 0, 0}),
                  .stop = gait_bar(battle, unit, pace, wanted)};
  if (attempt.stop) {
    return attempt;
  }
  Stride stride = wanted;
  stride.distance = std::clamp(wanted.distance, 0, allowance(pace, wanted));
  const Slide way = slide(battle, unit, stride);
  attempt.blocker = way.blocker;
  attempt.stop = way.stop;
  if (!way.stop && wanted.distance >= stride.distance + slide_step) {
    attempt.stop = too_far(wanted);
  }
  if (way.reach >= 0 && !way.clear(way.reach)) {
    attempt.stop = on_friends;
  }
  const int least = stride.wheel == 0 ? slide_step : 0;
  for (stride.distance = way.last_clear(way.reach); stride.distance >= least;
       stride.distance = way.last_clear(stride.distance - slide_step)) {
    const Bar bar = ending_bar(battle, unit, pace, stride);
    if (!bar) {
      attempt.made = stride;
      attempt.stations = stations_after(battle, unit, stride);
      break;
    }
    attempt.stop = bar;
    attempt.blocker = PieceId::none;
  }
  return attempt;
}

Way TableField::advance(const Battle& battle, PieceId unit, Place /*won*/) const {
  if (battle.head_of(unit) != unit) {
    return std::unexpected(Refusal{"They keep their place in the column.", "TR-37"});
  }
  Stride stride{Verb::forward, 0, span(1)};
  stride.distance = slide(battle, unit, stride).last_clear(stride.distance);
  if (stride.distance <= 0) {
    return std::unexpected(Refusal{"There is no room ahead.", "TR-31"});
  }
  return route_of(battle, unit, stride);
}

void TableField::fall_backs(const Battle& battle, PieceId unit, int owed, Routes& routes) const {
  const auto loss = [&](const Route& route) { return toll(battle.troop(unit), route.shortfall); };
  best_fall_backs(battle, unit, owed, loss, routes);
}

void TableField::evades(const Battle& battle, PieceId unit, int owed, Routes& routes) const {
  best_fall_backs(battle, unit, owed, [](const Route& route) { return route.shortfall; }, routes);
  if (routes[0].length() < owed / 2) {  // TR-34
    routes.clear();
    routes.push_back(route_of(battle, unit, {Verb::fall_back, 0, 0}));
  }
}

int TableField::toll(const Troop& troop, int shortfall) const {
  const int each = troop.retreat == span(1) ? span(1) : 6 * inch;  // TR-33
  return (shortfall + (each / 2)) / each;
}

}  // namespace acies::cards
