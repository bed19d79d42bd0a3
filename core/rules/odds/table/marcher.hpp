// Takes one base across a table, as far as the rules allow.
#pragma once

#include <cstdint>

#include "core/rules/odds/table/surroundings.hpp"
#include "core/rules/odds/table/wake.hpp"

namespace acies::odds {

/// An about-face needs no room (OT-7, OD-31).
inline bool can_face_about(const Battle& battle, PieceId unit) {
  return battle.left(unit) >= base_width && battle.troop(unit).kind != Kind::chariots;
}

/// Each part of a move does nothing once an earlier part has been stopped.
class Marcher {
 public:
  enum class Cause : std::uint8_t {
    order,    ///< OT-7.
    advance,  ///< Free, and heedless of zones (OT-12).
    flight,   ///< Heedless of zones, lone leaders and the home edge (OT-15).
  };

  /// No position that it is asked to try is further off than `reach`.
  Marcher(const Battle& battle, PieceId unit, Cause cause, int reach);

  /// Turns on the spot, for nothing, if that is a legal position (OT-6).
  void face(Heading heading);
  /// To the right, or to the left if negative.
  void wheel(int steps);
  void about();
  void forward(int length);
  void stop(Refusal refusal) { march_.stop = refusal; }

  [[nodiscard]] March march() const;

 private:
  [[nodiscard]] Base base() const { return {march_.end(), battle_.troop(unit_).half_depth()}; }

  // Each of these stops the march if it fails.
  bool pay(int cost);
  bool has_room(const Base& base);

  const Battle& battle_;
  PieceId unit_;
  Cause cause_;
  Surroundings surroundings_;
  Wake wake_;
  March march_;
};

}  // namespace acies::odds
