// What can stop one unit's base on a table: the edges, the ground and the units near it.
#pragma once

#include "core/rules/odds/battle.hpp"

namespace acies::odds {

/// Gathered once, for any number of questions about positions within `reach` of `centre`.
class Surroundings {
 public:
  /// Why a position is not legal (OT-6).
  struct Hindrance {
    Bar bar;
    PieceId unit = PieceId::none;
  };

  /// A forward move, as far as it is legal.
  struct Run {
    int length = 0;
    int cost = 0;
  };

  /// In `flight`, the home edge is open (OT-15).
  Surroundings(const Battle& battle, PieceId unit, Place centre, int reach, bool flight = false);
  /// For all that is left of its move.
  Surroundings(const Battle& battle, PieceId unit)
      : Surroundings(battle, unit, battle.at(unit), battle.left(unit)) {}

  /// Takes the orders that follow to be given with the unit on `base`.
  void set_out_from(const Base& base);

  [[nodiscard]] bool fits(const Base& base) const;
  [[nodiscard]] Hindrance hindrance(const Base& base) const;
  /// From a legal position, up to `length` ahead, for no more than `allowance`.
  [[nodiscard]] Run run(const Base& base, int length, int allowance) const;
  /// The same, with nothing in the way.
  [[nodiscard]] Run paid_run(const Base& base, int length, int allowance) const;

 private:
  struct Neighbour {
    Block core;
    PieceId unit;
  };

  [[nodiscard]] bool within_edges(const Base& base) const;
  [[nodiscard]] Place closed_square(const Base& base) const;
  [[nodiscard]] PieceId unit_met(const Base& base) const;
  [[nodiscard]] int strides_to_edge(const Base& base, int most) const;

  const Battle& battle_;
  PieceId unit_;
  Gait gait_;
  bool flight_;
  bool near_closed_;
  bool near_slow_;
  Box limits_;
  ShortList<Neighbour, max_pieces> neighbours_;
};

}  // namespace acies::odds
