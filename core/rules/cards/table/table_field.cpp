// Who stands where on the table, and who can strike or shoot at whom (TR-6, TR-24, TR-35, TR-45).
#include "core/rules/cards/table/table_field.hpp"

#include <algorithm>

#include "core/rules/cards/table/bases.hpp"

namespace acies::cards {
namespace {

constexpr Customs table_customs{.free_moves = true,
                                .ammunition = true,
                                .elephants_retreat = false,
                                .extra_hex = false,
                                .charges_leaders = false,
                                .least_advance = inch,
                                .fright = 6 * inch};

PieceSet lone(const Battle& battle, Side side) { return battle.stands(side) - battle.units(side); }

void sift_shots(const Battle& battle, PieceId unit, Sieve& targets) {
  targets.keep(pieces_within(battle, shape_of(battle, unit), battle.at(unit),
                             battle.troop(unit).range, targets.left()),
               "That enemy is out of range.", "TR-24");
  if (!targets.left().empty() && !contacts(battle, unit, battle.pose(unit)).empty()) {
    targets.drop_all("A unit cannot shoot while it is in contact with the enemy.", "TR-24");
  }
}

void sift_melee(const Battle& battle, PieceId unit, Sieve& targets) {
  const Place centre = battle.at(unit);
  const PieceSet leaders = battle.setup().leaders;
  const Quad front = front_edge(battle, unit, battle.pose(unit));
  targets.keep(
      pieces_within(battle, front, centre, contact_gap, targets.left() - leaders) | leaders,
      "A unit attacks only an enemy that touches its front.", "TR-6");
  const auto reaches = [&](PieceId leader) {
    if (squared_distance(centre, battle.at(leader)) > squared((2 * base_radius) + inch)) {
      return false;
    }
    const Quad theirs = shape_of(battle, leader);
    return within(front, theirs, inch) || meet(shape_of(battle, unit), theirs);
  };
  targets.drop(leaders - those(targets.left() & leaders, reaches),
               "A lone leader must be within an inch of the unit's front.", "TR-35");
}

}  // namespace

TableField::TableField(const TableMap& table)
    : Field(table_customs, table_phrases), table_(&table) {}

std::string TableField::length_words(int length) const {
  return table_->measure.number(length) + (length == inch ? " inch" : " inches");
}

PieceId TableField::piece_at(const Battle& battle, Place place) const {
  PieceSet found = covering(battle, place, battle.present);
  if (found.empty()) {
    found = pieces_within(battle, Quad::point(place), place, inch,
                          lone(battle, Side::first) | lone(battle, Side::second));
  }
  return found.front();
}

PieceId TableField::companion(const Battle& battle, PieceId piece, Pose pose) const {
  const Side side = battle.side(piece);
  if (battle.is_leader(piece)) {
    for (const PieceId unit : covering(battle, pose.at, battle.units(side))) {
      if (!battle.paired(unit)) {
        return unit;
      }
    }
    return PieceId::none;
  }
  const PieceSet leaders = lone(battle, side);
  return leaders.empty() || battle.paired(piece)
             ? PieceId::none
             : pieces_within(battle, base_at(battle, piece, pose), pose.at, 0, leaders).front();
}

std::string_view TableField::misplacement(const Battle& battle, PieceId piece) const {
  if (battle.is_leader(piece)) {
    return {};
  }
  if (index(battle[piece].heading) >= 24) {
    return "has no heading";
  }
  const Quad base = shape_of(battle, piece);
  if (!table_->contains(base)) {
    return "hangs over the edge of the table";
  }
  for (const PieceId other : battle.present - battle.setup().leaders) {
    if (other < piece && !may_overlap(battle, piece, other) &&
        squared_distance(battle.at(piece), battle.at(other)) <= squared(2 * base_radius) &&
        overlap(base, shape_of(battle, other))) {
      return "overlaps another unit";
    }
  }
  return {};
}

PieceSet TableField::adjacent(const Battle& battle, PieceId piece, PieceSet among) const {
  among.remove(piece);
  if (battle.paired(piece)) {
    among.remove(battle[piece].partner);
  }
  return among.empty() || !battle.present.has(piece)
             ? PieceSet{}
             : pieces_within(battle, shape_of(battle, piece), battle.at(piece), adjacent_gap,
                             among);
}

PieceSet TableField::touching(const Battle& battle, PieceId unit) const {
  return contacts(battle, unit, battle.pose(unit));
}

PieceSet TableField::within_reach(const Battle& battle, PieceId unit, Pose pose) const {
  return reached(battle, unit, pose);
}

Aspect TableField::zone(const Battle& battle, PieceId unit, Pose pose, Place point) const {
  return zone_of(pose, battle.muster(unit).depth(), point);
}

PieceList TableField::rampage_victims(const Battle& battle, PieceId elephants,
                                      PieceSet among) const {
  return nearest_first(battle, elephants,
                       pieces_within(battle, shape_of(battle, elephants), battle.at(elephants),
                                     span(1), among - only(elephants)));
}

void TableField::sift_reach(const Battle& battle, Verb verb, PieceId unit, Sieve& targets) const {
  if (verb == Verb::fire) {
    sift_shots(battle, unit, targets);
  } else {
    sift_melee(battle, unit, targets);
  }
}

Bar TableField::sight_bar(const Battle& battle, PieceId unit, PieceId target) const {
  const Place from = battle.at(unit);
  const PieceSet screens =
      centred_along(battle, from, battle.at(target), base_radius,
                    battle.present - battle.setup().leaders - only(unit) - only(target));
  const auto seen = [&](Place point) {
    for (const PieceId screen : screens) {
      if (footprint(battle, screen).crossed_by(from, point)) {
        return false;
      }
    }
    return true;
  };
  return seen(battle.at(target)) || std::ranges::any_of(shape_of(battle, target).corners, seen)
             ? Bar{}
             : Refusal{"Other troops block the line of sight.", "TR-24"};
}

}  // namespace acies::cards
