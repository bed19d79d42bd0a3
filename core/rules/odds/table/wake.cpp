#include "core/rules/odds/table/wake.hpp"

#include "core/rules/odds/table/lane.hpp"

namespace acies::odds {
namespace {

/// No corner of a zone is this far from the centre of its holder.
constexpr int zone_reach = 450;

Place zone_centre(const Base& holder) {
  const auto& corners = holder.footprint().zone.corners;
  return moved(holder.pose.at,
               place((corners[0].x + corners[2].x) / 2, (corners[0].y + corners[2].y) / 2));
}

}  // namespace

Wake::Wake(const Battle& battle, PieceId unit, int reach, bool heeds_zones, bool takes_leaders)
    : battle_(&battle) {
  const auto within = [&](PieceSet among, int length) {
    return those_of(among, [&](PieceId piece) {
      return squared_distance(battle.at(unit), battle.at(piece)) <= squared(length);
    });
  };
  if (takes_leaders) {
    quarry_ = within(battle.lone_leaders(opponent(battle.side(unit))), reach + base_radius);
  }
  if (!heeds_zones || battle.withdrawn.has(unit)) return;
  holders_ = within(battle.zone_holders(unit), reach + base_radius + zone_reach);
  inside_ = zones_met(base_of(battle, unit));
}

PieceSet Wake::zones_met(const Base& base) const {
  PieceSet met;
  for (const PieceId enemy : holders_) {
    if (squared_distance(base.pose.at, battle_->at(enemy)) <= squared(base_radius + zone_reach) &&
        touches(base.core_block(), base_of(*battle_, enemy).zone())) {
      met.add(enemy);
    }
  }
  return met;
}

void Wake::take_leaders(const Base& base) {
  for (const PieceId leader : quarry_) {
    const Place at = battle_->at(leader);
    if (squared_distance(base.pose.at, at) <= squared(base_radius) &&
        touches(base.outline_block(), Quad::point(at))) {
      captives_.add(leader);
    }
  }
}

void Wake::leave_zone() {
  leaves_zone_ = true;
  holders_ = {};
  inside_ = {};
}

void Wake::wheel_to(const Base& base) {
  const PieceSet met = zones_met(base);
  if ((inside_ - met).empty()) {
    inside_ = met;
  } else {
    leave_zone();
  }
  take_leaders(base);
}

void Wake::forward(const Base& base, int length) {
  const int strides = length / stride;
  if (strides == 0) return;
  const Lane lane(base);
  for (const PieceId leader : quarry_) {
    if (!lane.passes(battle_->at(leader), stride, strides)) continue;
    for (int gone = stride; gone <= length; gone += stride) take_leaders(base.advanced(gone));
    break;
  }
  for (const PieceId enemy : those_of(holders_, [&](PieceId holder) {
         return lane.passes(battle_->at(holder), zone_reach, strides);
       })) {
    const Base holder = base_of(*battle_, enemy);
    if (!lane.passes(zone_centre(holder), zone_radius, strides)) continue;
    const int first = inside_.has(enemy) ? 1 : lane.first_meeting(holder.zone(), strides);
    if (first > strides) continue;
    if (!lane.stays_in(holder.zone(), first, strides)) {
      leave_zone();
      return;
    }
    inside_.add(enemy);
  }
}

}  // namespace acies::odds
