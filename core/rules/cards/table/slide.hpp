// What a unit or a column meets as it wheels and slides (TR-8, TR-18, TR-21, TR-37).
#pragma once

#include <bitset>

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// TR-18.
inline constexpr int most_wheel = 6;

/// A slide as far as the table and the other bases allow. It knows nothing of cards or allowances.
struct Slide {
  /// No slide stays on the table for more steps than this.
  static constexpr std::size_t most_steps = 3456;

  int reach = 0;  ///< The longest distance that is not blocked; negative if the wheel itself is.
  Bar stop{};     ///< Set if that is less than was asked.
  PieceId blocker = PieceId::none;   ///< None at the table's edge.
  std::bitset<most_steps> fouled{};  ///< The steps at which it overlaps a friend that it may pass.

  /// Whether a move may end after `distance`.
  [[nodiscard]] bool clear(int distance) const {
    return distance >= 0 && distance <= reach &&
           !fouled[static_cast<std::size_t>(distance / slide_step)];
  }
  /// The longest such distance up to `most`; negative if there is none.
  [[nodiscard]] int last_clear(int most) const;
};

/// One call answers for every distance up to the stride's. The head of a column brings the rest
/// with it, unless it falls back.
Slide slide(const Battle& battle, PieceId unit, Stride stride);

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
