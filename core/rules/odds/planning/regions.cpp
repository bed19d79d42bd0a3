// The ground that matters to a unit: where it can go and shoot, its zone and its weak sides.
#include <algorithm>
#include <tuple>

#include "core/rules/odds/combat.hpp"
#include "core/rules/odds/hex/reach.hpp"
#include "core/rules/odds/planning/planning.hpp"
#include "core/rules/odds/planning/trial.hpp"

namespace acies::odds {
namespace {

using Places = std::vector<Place>;

Places corners(const Quad& quad) { return {quad.corners.begin(), quad.corners.end()}; }

/// The least convex polygon that holds the points.
Places hull(Places points) {
  std::ranges::sort(points, {}, [](Place point) { return std::tuple(point.x, point.y); });
  Places outline;
  for (int half = 0; half < 2; ++half) {
    const std::size_t begun = outline.size();
    for (const Place next : points) {
      while (outline.size() >= begun + 2) {
        const Place from = outline[outline.size() - 2];
        const Place via = outline.back();
        if (Wide{via.x - from.x} * (next.y - from.y) > Wide{via.y - from.y} * (next.x - from.x)) {
          break;
        }
        outline.pop_back();
      }
      outline.push_back(next);
    }
    outline.pop_back();
    std::ranges::reverse(points);
  }
  return outline;
}

/// What the base can cover by a wheel and a forward move, after an about-face or without one.
Places march_area(const Battle& battle, PieceId unit) {
  Places points;
  const auto fan = [&](const Base& start, int allowance) {
    for (const int way : {1, -1}) {
      Base base = start;
      for (int left = allowance, steps = 0; left >= 0 && steps <= 12; left -= wheel_cost, ++steps) {
        const Base end{{point_at(base.pose, 0, left), base.pose.heading}, base.half_depth};
        std::ranges::copy(end.outline().corners, std::back_inserter(points));
        base = base.wheeled(way);
      }
    }
  };
  Base base = base_of(battle, unit);
  points = corners(base.outline());
  fan(base, battle.left(unit));
  if (!battle.field().march(battle, unit, make(Verb::about)).stop) {
    base.pose.heading = turned(base.pose.heading, 12);
    fan(base, battle.left(unit) - base_width);
  }
  return hull(std::move(points));
}

/// OT-10: where a target's centre must be.
Places arc_of_fire(const Battle& battle, PieceId unit) {
  const Pose pose = battle.pose(unit);
  const bool all_round = battle.troop(unit).camp();
  Places points;
  if (!all_round) points.push_back(pose.at);
  for (int steps = all_round ? -11 : -4; steps <= (all_round ? 12 : 4); ++steps) {
    points.push_back(point_at({pose.at, turned(pose.heading, steps)}, 0,
                              battle.troop(unit).range() * base_width));
  }
  return points;
}

/// The hexes in which an enemy would be in range, arc and sight, were no unit in the way.
Places hexes_under_fire(Battle trial, PieceId unit) {
  const Setup& setup = trial.setup();
  const PieceId mark = (setup.army[index(opponent(trial.side(unit)))] - setup.leaders).front();
  const Place from = trial.at(unit);
  const int range = trial.troop(unit).range();
  trial.present = {};
  trial.present.add(unit);
  Places hexes;
  for (int across = -range; across <= range; ++across) {
    for (int down = -range; down <= range; ++down) {
      const Place hex = place(from.x + across, from.y + down);
      if (hex == from || distance(from, hex) > range || !setup.map.grid.contains(hex)) continue;
      trial.place(mark, {hex, Heading::north});
      const Aim aim = trial.field().aim(trial, unit, mark);
      if (aim.in_arc && aim.in_sight) hexes.push_back(hex);
    }
  }
  return hexes;
}

Places hexes_beside(const Battle& battle, PieceId unit, std::initializer_list<int> sides) {
  Places hexes;
  for (const int side : sides) {
    const Place hex = hex_towards(battle.pose(unit), side);
    if (battle.setup().map.grid.contains(hex)) hexes.push_back(hex);
  }
  return hexes;
}

/// OT-9: where the middle of an attacker's front must be, on the right (1) or left (-1).
Places flank_of(const Base& base, int way) {
  const int front = base.half_depth - 20;
  const int inner = way * base_width / 2;
  return {point_at(base.pose, inner, front), point_at(base.pose, 2 * inner, front),
          point_at(base.pose, 2 * inner, -base.half_depth),
          point_at(base.pose, inner, -base.half_depth)};
}

}  // namespace

std::vector<Region> regions_of(const Battle& battle, PieceId piece) {
  std::vector<Region> regions;
  if (!battle.units().has(piece)) return regions;
  const auto add = [&](Region::Kind kind, Places places) {
    if (!places.empty()) regions.push_back({kind, piece, std::move(places)});
  };
  const bool on_table = battle.setup().on_table;
  const Base base{battle.pose(piece), battle.troop(piece).half_depth()};

  // Outside its own move, a unit shows what it could do in its next one.
  Battle mover = battle;
  if (battle.phase != Phase::move) mover.selected = PieceId::none;
  const bool done = battle.phase == Phase::move && (battle.acted | battle.fled).has(piece);
  if (!done && mover.left(piece) > 0) {
    if (on_table) {
      add(Region::Kind::march, march_area(mover, piece));
    } else {
      const Reach reach(mover, piece);
      add(Region::Kind::march, {reach.hexes().begin(), reach.hexes().end()});
    }
  }
  if (!shooter_bar(battle, piece)) {
    add(Region::Kind::range,
        on_table ? arc_of_fire(battle, piece) : hexes_under_fire(battle, piece));
  }
  if (battle.troop(piece).camp()) return regions;
  if (battle.switches().zoc && !battle.afloat(piece)) {
    add(Region::Kind::zone,
        on_table ? corners(base.zone()) : hexes_beside(battle, piece, {-1, 0, 1}));
  }
  if (on_table) {
    for (const int way : {-1, 1}) add(Region::Kind::flank, flank_of(base, way));
    add(Region::Kind::rear,
        corners(Quad::about(base.pose, base_width, -base.half_depth - (base_width / 2),
                            -base.half_depth)));
  } else {
    add(Region::Kind::flank, hexes_beside(battle, piece, {-2, 2}));
    add(Region::Kind::rear, hexes_beside(battle, piece, {3}));
  }
  return regions;
}

}  // namespace acies::odds
