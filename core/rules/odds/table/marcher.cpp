#include "core/rules/odds/table/marcher.hpp"

#include <algorithm>

namespace acies::odds {
namespace {

// No corner of a base is this far from its centre, nor any corner of its zone this far.
constexpr int base_radius = 285;
constexpr int zone_radius = 450;

/// The stretch of a forward move in which a core might meet a piece's shape.
struct Stretch {
  PieceId piece;
  int from;
  int to;
};

class Lane {
 public:
  explicit Lane(const Base& mover) : mover_(mover) {}

  void add(PieceId piece, const Quad& shape) {
    // More than rounding can shift any corner.
    constexpr int slack = 3;
    const auto seen = [&](std::size_t corner) {
      const Bearing from = bearing(mover_.pose, shape.corners[corner]);
      return place(rounded(from.right), rounded(from.ahead));
    };
    const Box box = Box::around({{seen(0), seen(1), seen(2), seen(3)}});
    const int half_width = (base_width / 2) - 5 + slack;
    const int half_depth = mover_.half_depth - 5 + slack;
    if (box.west <= half_width && box.east >= -half_width && box.south >= -half_depth) {
      stretches_.push_back({piece, box.north - half_depth, box.south + half_depth});
    }
  }

  [[nodiscard]] PieceSet at(int length) const {
    PieceSet found;
    for (const Stretch& stretch : stretches_) {
      if (length >= stretch.from && length <= stretch.to) found.add(stretch.piece);
    }
    return found;
  }

 private:
  Base mover_;
  ShortList<Stretch, max_pieces> stretches_;
};

}  // namespace

Base base_of(const Battle& battle, PieceId unit) {
  return {battle.pose(unit), battle.troop(unit).half_depth()};
}

Box Box::around(const Quad& shape) {
  const auto& [a, b, c, d] = shape.corners;
  return {std::min(std::min(a.x, b.x), std::min(c.x, d.x)),
          std::min(std::min(a.y, b.y), std::min(c.y, d.y)),
          std::max(std::max(a.x, b.x), std::max(c.x, d.x)),
          std::max(std::max(a.y, b.y), std::max(c.y, d.y))};
}

Box squares_under(const TableMap& map, const Box& box) {
  return {std::max(0, box.west - 1) / base_width, std::max(0, box.north - 1) / base_width,
          std::min(map.width - 1, box.east) / base_width,
          std::min(map.depth - 1, box.south) / base_width};
}

Quad square_shape(int column, int row) {
  constexpr int half = base_width / 2;
  return Quad::about(
      {place((column * base_width) + half, (row * base_width) + half), Heading::north}, half, -half,
      half);
}

Marcher::Marcher(const Battle& battle, PieceId unit, Cause cause)
    : battle_(battle),
      map_(battle.setup().table),
      unit_(unit),
      cause_(cause),
      half_depth_(battle.troop(unit).half_depth()),
      afloat_(battle.afloat(unit)),
      limits_{0, 0, map_.width, map_.depth},
      others_(battle.units()) {
  march_.path.push_back(battle.pose(unit));
  others_.remove(unit);
  const Side side = battle.side(unit);
  if (battle.panicked[index(side)] && battle[unit].status == Status::present) {
    // Flight can leave a base over the home edge. It may come back, but not go further out.
    const Box core = Box::around(base().core());
    const bool open = cause == Cause::flight;
    if (battle.home(side) == Heading::north) {
      limits_.north = open ? -base_width : std::min(0, core.north);
    } else {
      limits_.south = open ? map_.depth + base_width : std::max(map_.depth, core.south);
    }
  }
  if (cause != Cause::flight) quarry_ = battle.lone_leaders(opponent(side));
  if (cause == Cause::order && !battle.withdrawn.has(unit)) {
    const int reach = battle.left(unit) + (2 * base_radius) + zone_radius;
    holders_ = near(battle.zone_holders(unit), battle.at(unit), reach);
    inside_ = zones_met(base().core(), near(holders_, battle.at(unit), base_radius + zone_radius));
  }
}

PieceSet Marcher::near(PieceSet among, Place point, int reach) const {
  for (const PieceId piece : among) {
    if (squared_distance(battle_.at(piece), point) > squared(reach)) among.remove(piece);
  }
  return among;
}

PieceSet Marcher::zones_met(const Quad& core, PieceSet among) const {
  for (const PieceId enemy : among) {
    if (!meet(core, base_of(battle_, enemy).zone())) among.remove(enemy);
  }
  return among;
}

bool Marcher::pay(int cost) {
  if (cause_ == Cause::advance) return true;
  if (march_.cost + cost > battle_.left(unit_)) {
    stop({"They can go no further this turn.", "OT-7"});
    return false;
  }
  march_.cost += cost;
  return true;
}

bool Marcher::clear_of_ground(const Quad& core) {
  const Box box = Box::around(core);
  if (box.west < limits_.west || box.north < limits_.north || box.east > limits_.east ||
      box.south > limits_.south) {
    stop({"The edge of the field is in the way.", "OT-6"});
    return false;
  }
  const Box squares = squares_under(map_, box);
  if (squares == open_squares_) return true;
  bool open = true;
  for (int row = squares.north; row <= squares.south; ++row) {
    for (int column = squares.west; column <= squares.east; ++column) {
      const Bar bar =
          ground_bar(battle_.troop(unit_), afloat_, ground_of(map_.square(column, row)));
      open = open && !bar;
      if (bar && meet(core, square_shape(column, row))) {
        stop(*bar);
        return false;
      }
    }
  }
  if (open) open_squares_ = squares;
  return true;
}

bool Marcher::clear_of(const Quad& core, PieceSet units) {
  for (const PieceId other : units) {
    if (meet(core, base_of(battle_, other).core())) {
      const bool friendly = battle_.side(other) == battle_.side(unit_);
      stop({friendly ? "A friendly unit is in the way." : "An enemy unit is in the way.", "OT-6"});
      march_.blocker = other;
      return false;
    }
  }
  return true;
}

void Marcher::pass(const Base& base, const Quad& core, PieceSet zones) {
  const PieceSet met = zones_met(core, zones & holders_);
  if (!(inside_ - met).empty()) {
    march_.leaves_zone = true;
    holders_ = {};
  }
  inside_ = met;
  for (const PieceId leader : near(quarry_, base.pose.at, base_radius)) {
    if (meet(base.outline(), Quad::point(battle_.at(leader)))) march_.captives.add(leader);
  }
}

void Marcher::stand(Pose pose) {
  const Quad core = Base{pose, half_depth_}.core();
  if (clear_of_ground(core) && clear_of(core, near(others_, pose.at, 2 * base_radius)) &&
      pose != march_.end()) {
    march_.path.push_back(pose);
  }
}

void Marcher::wheel(int steps) {
  const int way = steps < 0 ? -1 : 1;
  while (march_.wheel != steps && !march_.stop) {
    const Base next = base().wheeled(way);
    const Quad core = next.core();
    if (!clear_of_ground(core)) return;
    if (!clear_of(core, near(others_, next.pose.at, 2 * base_radius))) {
      march_.stop->text = "Another unit leaves them no room to wheel.";
      return;
    }
    if (!pay(wheel_cost)) return;
    pass(next, core, near(holders_, next.pose.at, base_radius + zone_radius));
    march_.path.push_back(next.pose);
    march_.wheel += way;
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
  const Place from = start.pose.at;
  Lane units(start);
  Lane zones(start);
  for (const PieceId other : near(others_, from, length + (2 * base_radius))) {
    units.add(other, base_of(battle_, other).core());
  }
  for (const PieceId enemy : near(holders_, from, length + base_radius + zone_radius)) {
    zones.add(enemy, base_of(battle_, enemy).zone());
  }
  const Quad shape = Base{{{0, 0}, start.pose.heading}, half_depth_}.core();
  for (int gone = stride; gone <= length && !march_.departs; gone += stride) {
    const Place at = point_at(start.pose, 0, gone);
    Quad core = shape;
    for (Place& corner : core.corners) corner = place(corner.x + at.x, corner.y + at.y);
    if (!clear_of_ground(core) || !clear_of(core, units.at(gone)) ||
        !pay(stride * cost_of(ground_of(map_.terrain(at))))) {
      break;
    }
    pass({{at, start.pose.heading}, half_depth_}, core, zones.at(gone));
    march_.length = gone;
    march_.departs = cause_ == Cause::flight && (at.y <= 0 || at.y >= map_.depth);
  }
  if (march_.length > 0) {
    march_.path.push_back({point_at(start.pose, 0, march_.length), start.pose.heading});
  }
}

}  // namespace acies::odds
