#include "core/rules/odds/table/surroundings.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/rules/odds/table/lane.hpp"

namespace acies::odds {
namespace {

/// Round a core as it goes from where it is to `end`.
Box swept_box(const Base& base, Place end) {
  const Place half = base.footprint().core_box;
  return Box::around(base.pose.at, end, half.x, half.y);
}

}  // namespace

Surroundings::Surroundings(const Battle& battle, PieceId unit, Place centre, int reach, bool flight)
    : battle_(battle),
      unit_(unit),
      gait_(battle.gait(unit)),
      flight_(flight),
      limits_{0, 0, battle.setup().table.width, battle.setup().table.depth} {
  const Squares& squares = battle.setup().squares;
  const Box box = Box::around(centre, centre, reach + base_radius, reach + base_radius);
  near_closed_ = squares.closed[index(gait_)].any(box);
  near_slow_ = squares.slow.any(box);
  PieceSet others = those_of(battle.units(), [&](PieceId other) {
    return squared_distance(centre, battle.at(other)) <= squared(reach + (2 * base_radius));
  });
  others.remove(unit);
  for (const PieceId other : others) {
    neighbours_.push_back({base_of(battle, other).core_block(), other});
  }
  set_out_from(base_of(battle, unit));
}

void Surroundings::set_out_from(const Base& base) {
  const Side side = battle_.side(unit_);
  if (!battle_.panicked[index(side)] || battle_[unit_].status != Status::present) return;
  // Flight can leave a base over the home edge. It may come back, but not go further out.
  const Box core = swept_box(base, base.pose.at);
  const int depth = battle_.setup().table.depth;
  if (battle_.home(side) == Heading::north) {
    limits_.north = flight_ ? -base_width : std::min(0, core.north);
  } else {
    limits_.south = flight_ ? depth + base_width : std::max(depth, core.south);
  }
}

bool Surroundings::within_edges(const Base& base) const {
  const Box box = swept_box(base, base.pose.at);
  return box.west >= limits_.west && box.north >= limits_.north && box.east <= limits_.east &&
         box.south <= limits_.south;
}

Place Surroundings::closed_square(const Base& base) const {
  Place found = nowhere;
  if (!near_closed_) return found;
  battle_.setup().squares.closed[index(gait_)].any(swept_box(base, base.pose.at),
                                                   [&](const Block& square) {
                                                     if (touches(base.core_block(), square))
                                                       found = square.at;
                                                     return found != nowhere;
                                                   });
  return found;
}

PieceId Surroundings::unit_met(const Base& base) const {
  const Block core = base.core_block();
  for (const Neighbour& other : neighbours_) {
    if (squared_distance(core.at, other.core.at) <= squared(2 * base_radius) &&
        touches(core, other.core)) {
      return other.unit;
    }
  }
  return PieceId::none;
}

bool Surroundings::fits(const Base& base) const {
  return within_edges(base) && closed_square(base) == nowhere && unit_met(base) == PieceId::none;
}

Surroundings::Hindrance Surroundings::hindrance(const Base& base) const {
  if (!within_edges(base)) return {Refusal{"The edge of the field is in the way.", "OT-6"}};
  if (const Place square = closed_square(base); square != nowhere) {
    return {ground_bar(gait_, battle_.setup().squares.ground(square))};
  }
  const PieceId other = unit_met(base);
  if (other == PieceId::none) return {};
  const bool friendly = battle_.side(other) == battle_.side(unit_);
  return {
      Refusal{friendly ? "A friendly unit is in the way." : "An enemy unit is in the way.", "OT-6"},
      other};
}

int Surroundings::strides_to_edge(const Base& base, int most) const {
  const Box box = swept_box(base, base.pose.at);
  const auto limit = [&](int rate, int room) {
    // The most that rounds to no more than the room.
    const int scaled = (room * unity) + (unity / 2) - 1;
    if (most * stride * rate > scaled) most = scaled < 0 ? 0 : scaled / (stride * rate);
  };
  const int east = sine(base.pose.heading);
  const int north = cosine(base.pose.heading);
  limit(std::abs(east), east > 0 ? limits_.east - box.east : box.west - limits_.west);
  limit(std::abs(north), north > 0 ? box.north - limits_.north : limits_.south - box.south);
  return most;
}

Surroundings::Run Surroundings::run(const Base& base, int length, int allowance) const {
  int strides = strides_to_edge(base, std::min(length, allowance) / stride);
  const Lane lane(base);
  const auto stop_short_of = [&](const Block& block) {
    if (lane.passes(block.at, base_radius, strides)) {
      strides = lane.first_meeting(block, strides) - 1;
    }
    return strides == 0;
  };
  for (const Neighbour& other : neighbours_) {
    if (stop_short_of(other.core)) return {};
  }
  if (near_closed_) {
    battle_.setup().squares.closed[index(gait_)].any(
        swept_box(base, point_at(base.pose, 0, strides * stride)), stop_short_of);
  }
  return paid_run(base, strides * stride, allowance);
}

Surroundings::Run Surroundings::paid_run(const Base& base, int length, int allowance) const {
  const Squares& squares = battle_.setup().squares;
  if (!near_slow_ ||
      !squares.slow.any(Box::around(base.pose.at, point_at(base.pose, 0, length), 0, 0))) {
    return {std::min(length, allowance), std::min(length, allowance)};
  }
  Run run;
  while (run.length < length) {
    const int cost = stride * cost_of(squares.ground(point_at(base.pose, 0, run.length + stride)));
    if (run.cost + cost > allowance) break;
    run = {run.length + stride, run.cost + cost};
  }
  return run;
}

}  // namespace acies::odds
