// Takes one base across a table, testing each position that the rules test.
#pragma once

#include <cstdint>

#include "core/rules/odds/battle.hpp"
#include "core/rules/odds/table/bases.hpp"

namespace acies::odds {

/// An upright rectangle, edges included: of lengths, or of the table's squares.
struct Box {
  int west = 0;
  int north = 0;
  int east = 0;
  int south = 0;

  static Box around(const Quad& shape);
  friend bool operator==(const Box&, const Box&) = default;
};

/// The squares of the table that a box meets.
Box squares_under(const TableMap& map, const Box& box);
Quad square_shape(int column, int row);

/// Each part of a move does nothing once an earlier part has been stopped.
class Marcher {
 public:
  enum class Cause : std::uint8_t {
    order,    ///< OT-7.
    advance,  ///< Free, and heedless of zones (OT-12).
    flight,   ///< Heedless of zones, lone leaders and the home edge (OT-15).
  };

  Marcher(const Battle& battle, PieceId unit, Cause cause);

  /// Goes straight to a pose, for nothing, if it is a legal position (OT-6).
  void stand(Pose pose);
  /// To the right, or to the left if negative.
  void wheel(int steps);
  void about();
  void forward(int length);
  void stop(Refusal refusal) { march_.stop = refusal; }

  [[nodiscard]] const March& march() const { return march_; }

 private:
  [[nodiscard]] Base base() const { return {march_.end(), half_depth_}; }
  /// Those of `among` whose centres are within `reach` of a point.
  [[nodiscard]] PieceSet near(PieceSet among, Place point, int reach) const;
  /// The zones among `among` that a core meets.
  [[nodiscard]] PieceSet zones_met(const Quad& core, PieceSet among) const;

  // Each of these stops the march if it fails.
  bool pay(int cost);
  bool clear_of_ground(const Quad& core);
  bool clear_of(const Quad& core, PieceSet units);

  /// Notes what the base meets at a tested position.
  void pass(const Base& base, const Quad& core, PieceSet zones);

  const Battle& battle_;
  const TableMap& map_;
  PieceId unit_;
  Cause cause_;
  int half_depth_;
  bool afloat_;
  Box limits_;
  Box open_squares_{0, 0, -1, -1};  ///< Known to bar nothing.
  PieceSet others_;
  PieceSet holders_;  ///< Whose zones still matter.
  PieceSet inside_;   ///< Whose zones the last position met.
  PieceSet quarry_;   ///< Lone enemy leaders.
  March march_;
};

}  // namespace acies::odds
