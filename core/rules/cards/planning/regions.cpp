#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/planning/planning.hpp"
#include "core/rules/cards/table/bases.hpp"
#include "core/rules/cards/table/slide.hpp"

namespace acies::cards {
namespace {

/// The zones run on for ever; this much of them is drawn.
constexpr int zone_length = 5 * inch;

/// Adds the points of an arc about `centre`, from `first` steps right of its heading to `last`.
void add_arc(std::vector<Place>& points, Pose centre, int radius, int first, int last) {
  for (int step = first; step <= last; ++step) {
    points.push_back(point_at({centre.at, turned(centre.heading, step)}, 0, radius));
  }
}

/// Where its centre could go.
std::vector<Place> march_outline(const Battle& battle, PieceId piece) {
  std::vector<Place> points;
  const int radius = pace_of(battle, piece).distance;
  if (battle.is_leader(piece) || battle.troop(piece).weaves) {
    add_arc(points, {battle.at(piece), Heading::north}, radius, 0, 23);
  } else {
    add_arc(points, battle.pose(piece), radius, -most_wheel, most_wheel);
  }
  return points;
}

std::vector<Place> range_outline(const Battle& battle, PieceId unit) {
  std::vector<Place> points;
  int first = -6;
  for (const Place corner : shape_of(battle, unit).corners) {
    add_arc(points, {corner, battle[unit].heading}, battle.troop(unit).range, first, first + 6);
    first += 6;
  }
  return points;
}

}  // namespace

std::vector<Region> regions_of(const Battle& battle, PieceId piece) {
  if (!battle.setup().table || !battle.present.has(piece)) return {};
  std::vector<Region> regions;
  const auto add = [&](Region::Kind kind, std::vector<Place> places) {
    regions.push_back({kind, piece, std::move(places)});
  };
  if (battle.moving() && !mover_bar(battle, piece) && pace_of(battle, piece).distance > 0) {
    add(Region::Kind::march, march_outline(battle, piece));
  }
  if (battle.is_leader(piece)) return regions;
  if (battle.can_shoot(piece)) {
    add(Region::Kind::range, range_outline(battle, piece));
  }
  const int half = battle.muster(piece).depth() / 2;
  const auto corner = [&](int side, int out, int ahead) {
    return point_at(battle.pose(piece), side * ((base_width / 2) + out), ahead);
  };
  const int far = -half - zone_length;  // TR-27
  for (const int side : {-1, 1}) {
    add(Region::Kind::flank, {corner(side, 0, half), corner(side, zone_length, half),
                              corner(side, zone_length, far), corner(side, 0, -half)});
  }
  add(Region::Kind::rear, {corner(-1, 0, -half), corner(1, 0, -half), corner(1, zone_length, far),
                           corner(-1, zone_length, far)});
  return regions;
}

}  // namespace acies::cards
