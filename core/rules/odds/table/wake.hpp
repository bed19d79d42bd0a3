// What a base meets in passing on a table: zones of control, and lone leaders.
#pragma once

#include "core/rules/odds/battle.hpp"

namespace acies::odds {

/// It follows legal positions, one after another. A copy can follow a different way.
class Wake {
 public:
  /// For a unit that goes no further than `reach` from where it stands.
  Wake(const Battle& battle, PieceId unit, int reach, bool heeds_zones, bool takes_leaders);

  /// One step of a wheel has brought it to `base`.
  void wheel_to(const Base& base);
  /// It goes straight ahead from `base`.
  void forward(const Base& base, int length);

  /// OT-11.
  [[nodiscard]] bool leaves_zone() const { return leaves_zone_; }
  /// OT-13.
  [[nodiscard]] PieceSet captives() const { return captives_; }

 private:
  [[nodiscard]] PieceSet zones_met(const Base& base) const;
  void take_leaders(const Base& base);
  void leave_zone();

  const Battle* battle_;
  PieceSet holders_;  ///< Whose zones still matter.
  PieceSet inside_;   ///< Whose zones the last position met.
  PieceSet quarry_;   ///< Lone enemy leaders.
  PieceSet captives_;
  bool leaves_zone_ = false;
};

}  // namespace acies::odds
