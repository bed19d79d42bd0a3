// What a unit or a column meets as it wheels and slides (TR-8, TR-18, TR-21, TR-37).
#pragma once

#include <algorithm>
#include <cstdint>

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// TR-18.
inline constexpr int most_wheel = 6;

/// What all the slides of a unit, up to some distance, have in common.
struct Surroundings {
  PieceSet units;           ///< All whom it or its column could meet.
  PieceSet ahead{};         ///< All whom it could meet by a wheel and a slide forward.
  bool trail_open = false;  ///< Its followers are known to meet nothing until they are where it is.
};

Surroundings surroundings(const Battle& battle, PieceId unit, int distance);
/// Looks more closely, and along a column's trail, which pays if there are to be several slides.
Surroundings full_surroundings(const Battle& battle, PieceId unit, int distance);

/// A slide as far as the table and the other bases allow. It knows nothing of cards or allowances.
class Slide {
 public:
  /// No slide stays on the table for more steps than this.
  static constexpr std::size_t most_steps = 3456;

  Slide(const Battle& battle, PieceId unit, Stride stride, const Surroundings& near);

  int reach = 0;  ///< The longest distance that is not blocked; negative if the wheel itself is.
  Bar stop{};     ///< Set if that is less than was asked.
  PieceId blocker = PieceId::none;  ///< None at the table's edge.

  /// Whether a move may end after `distance`.
  [[nodiscard]] bool clear(int distance) const {
    return distance >= 0 && distance <= reach &&
           last_unfouled(distance / slide_step) == distance / slide_step;
  }
  /// The longest such distance up to `most`; negative if there is none.
  [[nodiscard]] int last_clear(int most) const {
    return most < 0 || reach < 0 ? -1
                                 : last_unfouled(std::min(most, reach) / slide_step) * slide_step;
  }

  /// Notes that it overlaps a friend that it may pass, from one step to another.
  void foul(int first, int last);

 private:
  /// The last step up to `step` that is not fouled, or -1.
  [[nodiscard]] int last_unfouled(int step) const;

  /// A bit for each step, as far as the last that is fouled.
  ShortList<std::uint64_t, most_steps / 64> fouled_;
};

/// One call answers for every distance up to the stride's. The head of a column brings the rest
/// with it, unless it falls back.
inline Slide slide(const Battle& battle, PieceId unit, Stride stride) {
  return {battle, unit, stride, surroundings(battle, unit, stride.distance)};
}

struct Station {
  PieceId unit = PieceId::none;
  Pose pose;
};
using Stations = ShortList<Station, 3>;

/// Where a stride would leave the unit, and then those that follow it, were nothing in the way.
Stations stations_after(const Battle& battle, PieceId unit, Stride stride);
/// The same for the unit alone, as a route.
Route route_of(const Battle& battle, PieceId unit, Stride stride);

}  // namespace acies::cards
