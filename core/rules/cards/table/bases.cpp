#include "core/rules/cards/table/bases.hpp"

#include <cstdlib>

namespace acies::cards {
namespace {

PieceSet enemies_of(const Battle& battle, PieceId unit) {
  return battle.units(opponent(battle.side(unit)));
}

}  // namespace

Quad shape_of(const Battle& battle, PieceId piece) {
  if (!battle.is_leader(piece)) {
    return base_at(battle, piece, battle.pose(piece));
  }
  return battle.paired(piece) ? shape_of(battle, battle[piece].partner)
                              : Quad::point(battle.at(piece));
}

PieceSet pieces_within(const Battle& battle, const Quad& shape, Place centre, int distance,
                       PieceSet among) {
  const Wide furthest = squared((2 * base_radius) + distance);
  PieceSet found;
  for (const PieceId piece : among& battle.present) {
    if (squared_distance(centre, battle.at(piece)) <= furthest &&
        within(shape, shape_of(battle, piece), distance)) {
      found.add(piece);
    }
  }
  return found;
}

PieceSet covering(const Battle& battle, Place point, PieceSet among) {
  PieceSet found;
  for (const PieceId unit : (among & battle.present) - battle.setup().leaders) {
    if (squared_distance(point, battle.at(unit)) <= squared(base_radius) &&
        meet(Quad::point(point), shape_of(battle, unit))) {
      found.add(unit);
    }
  }
  return found;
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
  for (const PieceId other : among) {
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
    for (const PieceId other : among) {
      next = before(other, next) ? other : next;
    }
    list.push_back(next);
    among.remove(next);
  }
  return list;
}

bool passes_through(const Battle& battle, PieceId unit, PieceId other) {
  if (battle.side(unit) != battle.side(other)) {
    return false;
  }
  const Troop& one = battle.troop(unit);
  const Troop& two = battle.troop(other);
  return one.light_foot() || two.light_foot() ||
         (one.arm == Arm::cavalry && two.arm == Arm::cavalry &&
          (one.symbol == Face::light || two.symbol == Face::light)) ||
         battle.file_of(unit).has(other);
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
