#include "core/rules/cards/table/bases.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace acies::cards {
namespace {

PieceSet enemies_of(const Battle& battle, PieceId unit) {
  return battle.units(opponent(battle.side(unit)));
}

/// Whether the gap between `shape` and a unit's base is `distance` or less. Seen from the unit, the
/// base is an upright box but for rounding, and the corners of `shape` settle most cases.
bool near_base(const Battle& battle, const Quad& shape, PieceId unit, int distance) {
  const Place centre = battle.at(unit);
  const Slope facing = slope_of(battle[unit].heading);
  const Wide half_width = Wide{base_width / 2} * unity;
  const Wide half_depth = Wide{battle.base_size(unit).depth / 2} * unity;
  const int blur = 3 + (distance / 1024);
  constexpr Wide far = std::numeric_limits<Wide>::max();
  Bearing least{far, far};
  Bearing most{-far, -far};
  Wide nearest = far;
  for (const Place corner : shape.corners) {
    const Wide east = corner.x - centre.x;
    const Wide south = corner.y - centre.y;
    const Wide right = (east * facing.cosine) + (south * facing.sine);
    const Wide ahead = (east * facing.sine) - (south * facing.cosine);
    least = {std::min(least.right, right), std::min(least.ahead, ahead)};
    most = {std::max(most.right, right), std::max(most.ahead, ahead)};
    nearest = std::min(nearest, squared(std::max<Wide>(std::abs(right) - half_width, 0)) +
                                    squared(std::max<Wide>(std::abs(ahead) - half_depth, 0)));
  }
  const Wide aside = std::max<Wide>(std::max(least.right, -most.right) - half_width, 0);
  const Wide beyond = std::max<Wide>(std::max(least.ahead, -most.ahead) - half_depth, 0);
  if (squared(aside) + squared(beyond) > squared(Wide{distance + blur} * unity)) {
    return false;
  }
  return (distance > blur && nearest <= squared(Wide{distance - blur} * unity)) ||
         within(shape, footprint(battle, unit).quad(), distance);
}

}  // namespace

Quad shape_of(const Battle& battle, PieceId piece) {
  if (!battle.is_leader(piece)) {
    return base_at(battle, piece, battle.pose(piece));
  }
  return battle.paired(piece) ? shape_of(battle, battle[piece].partner)
                              : Quad::point(battle.at(piece));
}

PieceSet centred_along(const Battle& battle, Place from, Place to, int distance, PieceSet among) {
  const Wide east = to.x - from.x;
  const Wide south = to.y - from.y;
  const int margin = base_radius + distance;
  // No line is longer than this.
  const Wide length = std::max(std::abs(east), std::abs(south)) +
                      (std::min(std::abs(east), std::abs(south)) / 2) + 1;
  const Place middle = place((from.x + to.x) / 2, (from.y + to.y) / 2);
  const PieceSet near =
      centred_near(battle, middle, static_cast<int>(length / 2) + margin + 2, among);
  return those(near, [&](PieceId piece) {
    const Place at = battle.at(piece);
    return std::abs(((at.x - from.x) * south) - ((at.y - from.y) * east)) <= margin * length;
  });
}

PieceSet pieces_within(const Battle& battle, const Quad& shape, Place centre, int distance,
                       PieceSet among) {
  if (among.empty()) {
    return {};
  }
  const PieceSet near = bases_near(battle, centre, base_radius + distance, among & battle.present);
  return those(near, [&](PieceId piece) {
    const PieceId unit = battle.is_leader(piece) ? battle[piece].partner : piece;
    return unit == PieceId::none ? within(shape, Quad::point(battle.at(piece)), distance)
                                 : near_base(battle, shape, unit, distance);
  });
}

PieceSet covering(const Battle& battle, Place point, PieceSet among) {
  const PieceSet units = (among & battle.present) - battle.setup().leaders;
  return those(bases_near(battle, point, 0, units),
               [&](PieceId unit) { return footprint(battle, unit).covers(point); });
}

PieceSet contacts(const Battle& battle, PieceId unit, Pose pose) {
  return pieces_within(battle, base_at(battle, unit, pose), pose.at, contact_gap,
                       enemies_of(battle, unit));
}

Quad front_edge(const Battle& battle, PieceId unit, Pose pose) {
  const Quad base = base_at(battle, unit, pose);
  return Quad::line(base.corners[0], base.corners[1]);
}

PieceSet reached(const Battle& battle, PieceId unit, Pose pose) {
  return pieces_within(battle, front_edge(battle, unit, pose), pose.at, contact_gap,
                       enemies_of(battle, unit));
}

PieceList nearest_first(const Battle& battle, PieceId piece, PieceSet among) {
  const Quad own = shape_of(battle, piece);
  std::array<Gap, max_pieces> gaps;
  for (const PieceId other : several(among) ? among : PieceSet{}) {
    gaps[index(other)] = gap(own, shape_of(battle, other));
  }
  const auto before = [&](PieceId one, PieceId two) {
    if (gaps[index(one)] < gaps[index(two)] || gaps[index(two)] < gaps[index(one)]) {
      return gaps[index(one)] < gaps[index(two)];
    }
    const Place first = battle.at(one);
    const Place second = battle.at(two);
    return first.x == second.x ? first.y > second.y : first.x < second.x;
  };
  PieceList list;
  while (!among.empty()) {
    PieceId next = among.front();
    for (const PieceId other : among - only(next)) {
      next = before(other, next) ? other : next;
    }
    list.push_back(next);
    among.remove(next);
  }
  return list;
}

Aspect zone_of(Pose pose, int depth, Place point) {
  const Bearing seen = bearing(pose, point);
  const int ahead = rounded(seen.ahead);
  if (ahead >= depth / 2) {
    return Aspect::front;
  }
  const int behind = -ahead - (depth / 2);
  const int aside = std::abs(rounded(seen.right)) - (base_width / 2);
  return behind >= 0 && behind >= aside ? Aspect::rear : Aspect::flank;
}

Heading rearwards(const Battle& battle, Side side) {
  const bool south = battle.setup().words.sides[index(side)].edge == SideInfo::Edge::south;
  return south ? Heading::south : Heading::north;
}

}  // namespace acies::cards
