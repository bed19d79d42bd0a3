#include "core/rules/odds/table/marcher.hpp"

#include <algorithm>

namespace acies::odds {
namespace {

constexpr Refusal spent_out{"They can go no further this turn.", "OT-7"};

}  // namespace

Marcher::Marcher(const Battle& battle, PieceId unit, Cause cause, int reach)
    : battle_(battle),
      unit_(unit),
      cause_(cause),
      surroundings_(battle, unit, battle.at(unit), reach, cause == Cause::flight),
      wake_(battle, unit, reach, cause == Cause::order, cause != Cause::flight) {
  march_.path.push_back(battle.pose(unit));
}

March Marcher::march() const {
  March march = march_;
  march.leaves_zone = wake_.leaves_zone();
  march.captives = wake_.captives();
  return march;
}

bool Marcher::pay(int cost) {
  if (march_.cost + cost > battle_.left(unit_)) {
    stop(spent_out);
    return false;
  }
  march_.cost += cost;
  return true;
}

bool Marcher::has_room(const Base& base) {
  const auto [bar, unit] = surroundings_.hindrance(base);
  march_.stop = bar;
  march_.blocker = unit;
  return !bar;
}

void Marcher::face(Heading heading) {
  Base next = base();
  next.pose.heading = heading;
  if (has_room(next) && next.pose != march_.end()) march_.path.push_back(next.pose);
}

void Marcher::wheel(int steps) {
  const int way = steps < 0 ? -1 : 1;
  while (march_.wheel != steps && !march_.stop) {
    const Base next = base().wheeled(way);
    if (has_room(next) && pay(wheel_cost)) {
      wake_.wheel_to(next);
      march_.path.push_back(next.pose);
      march_.wheel += way;
    } else if (march_.blocker != PieceId::none) {
      march_.stop->text = "Another unit leaves them no room to wheel.";
    }
  }
}

void Marcher::about() {
  if (battle_.troop(unit_).kind == Kind::chariots) {
    stop({"Chariots cannot turn about on the spot.", "OD-31"});
  } else if (pay(base_width)) {
    march_.path.push_back({march_.end().at, turned(march_.end().heading, 12)});
  } else {
    march_.stop->text = "They have too little movement left to turn about.";
  }
}

void Marcher::forward(int length) {
  if (march_.stop || length == 0) return;
  const Base start = base();
  // A unit in flight faces its own edge, and is gone once its centre gets there.
  const int to_home =
      cause_ == Cause::flight ? battle_.field().from_home(battle_, unit_) : TableMap::max_size * 2;
  length = std::min(length, (to_home + stride - 1) / stride * stride);
  const bool free = cause_ == Cause::advance;
  const Surroundings::Run run =
      surroundings_.run(start, length, free ? 2 * length : battle_.left(unit_) - march_.cost);
  wake_.forward(start, run.length);
  march_.length = run.length;
  march_.cost += free ? 0 : run.cost;
  march_.departs = run.length >= to_home;
  if (run.length > 0) march_.path.push_back(start.advanced(run.length).pose);
  if (run.length < length && has_room(start.advanced(run.length + stride))) stop(spent_out);
}

}  // namespace acies::odds
