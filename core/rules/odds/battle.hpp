// A state together with its scenario, and the plain facts that every rule asks of the two.
#pragma once

#include "core/rules/odds/setup.hpp"

namespace acies::odds {

class Battle : public State {
 public:
  explicit Battle(const Setup& setup) : State(setup.opening), setup_(&setup) {}

  [[nodiscard]] const Setup& setup() const { return *setup_; }
  [[nodiscard]] const Switches& switches() const { return setup_->switches; }
  [[nodiscard]] const Field& field() const { return *setup_->field; }

  [[nodiscard]] const Piece& operator[](PieceId piece) const { return pieces[index(piece)]; }
  [[nodiscard]] Piece& operator[](PieceId piece) { return pieces[index(piece)]; }
  [[nodiscard]] const Muster& muster(PieceId piece) const { return setup_->muster[index(piece)]; }
  [[nodiscard]] const Troop& troop(PieceId unit) const { return muster(unit).troop; }
  [[nodiscard]] Side side(PieceId piece) const { return muster(piece).side; }
  [[nodiscard]] Place at(PieceId piece) const { return (*this)[piece].at; }
  [[nodiscard]] Pose pose(PieceId unit) const { return {at(unit), (*this)[unit].heading}; }
  [[nodiscard]] Ground ground(PieceId piece) const { return field().ground(at(piece)); }
  [[nodiscard]] bool exists(PieceId piece) const { return index(piece) < setup_->muster.size(); }
  [[nodiscard]] bool is_leader(PieceId piece) const { return setup_->leaders.has(piece); }
  [[nodiscard]] bool paired(PieceId piece) const { return (*this)[piece].partner != PieceId::none; }
  /// No other unit can enter water, and one afloat cannot leave it (OD-32).
  [[nodiscard]] bool afloat(PieceId unit) const { return setup_->boats.has(unit); }
  [[nodiscard]] Gait gait(PieceId unit) const { return gait_of(troop(unit), afloat(unit)); }
  /// OD-18.
  [[nodiscard]] int strength(PieceId unit) const {
    return disordered.has(unit) ? troop(unit).disordered : troop(unit).strength;
  }
  /// What a unit that may move has still to spend, in the field's measure.
  [[nodiscard]] int left(PieceId unit) const {
    return (troop(unit).move * field().pace()) - (unit == selected ? spent : 0);
  }
  /// The heading towards a side's own edge.
  [[nodiscard]] Heading home(Side owner) const {
    return setup_->words.sides[index(owner)].edge == SideInfo::Edge::north ? Heading::north
                                                                           : Heading::south;
  }

  // Pieces on the board.

  [[nodiscard]] PieceSet units() const { return present - setup_->leaders; }
  [[nodiscard]] PieceSet units(Side owner) const { return units() & setup_->army[index(owner)]; }
  [[nodiscard]] PieceSet enemies(PieceId piece) const { return units(opponent(side(piece))); }
  [[nodiscard]] PieceSet leaders(Side owner) const {
    return present & setup_->leaders & setup_->army[index(owner)];
  }
  [[nodiscard]] PieceSet lone_leaders(Side owner) const;
  /// The enemies whose zones of control bear on a unit (OD-36).
  [[nodiscard]] PieceSet zone_holders(PieceId unit) const {
    return switches().zoc ? enemies(unit) - setup_->camps - setup_->boats : PieceSet{};
  }
  /// The unit that stands on a hex or a point of the table.
  [[nodiscard]] PieceId unit_at(Place place) const;

  // Whole armies.

  /// A side's units and leaders with that status.
  [[nodiscard]] PieceSet with_status(Side owner, Status status) const;
  /// The full strength of the units among `among`, camps left out.
  [[nodiscard]] int full_strength(PieceSet among) const;
  /// OD-33.
  [[nodiscard]] int losses(Side owner) const {
    return full_strength(with_status(owner, Status::lost));
  }
  [[nodiscard]] int panic_level(Side owner) const { return setup_->panic_level[index(owner)]; }

  /// Puts a unit on the board, or elsewhere on it. Its leader goes along.
  void place(PieceId unit, Pose to);
  /// Puts a leader with a unit.
  void attach(PieceId leader, PieceId unit);
  /// Takes a piece off the board, leaving its partner alone.
  void lift(PieceId piece, Status status);

  /// What `ready_units` was when the battle last settled, so that it is worked out once a step.
  PieceSet ready;

 private:
  const Setup* setup_;
};

/// On a table.
inline Base base_of(const Battle& battle, PieceId unit) {
  return {battle.pose(unit), battle.troop(unit).half_depth()};
}

}  // namespace acies::odds
