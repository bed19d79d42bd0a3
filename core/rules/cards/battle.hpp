// A state together with its scenario, and the plain facts that every rule asks of the two.
#pragma once

#include <cassert>
#include <utility>

#include "core/rules/cards/setup.hpp"

namespace acies::cards {

constexpr PieceSet only(PieceId piece) {
  PieceSet set;
  set.add(piece);
  return set;
}

class Battle : public State {
 public:
  explicit Battle(const Setup& setup) : State(setup.opening), setup_(&setup) {}

  [[nodiscard]] const Setup& setup() const { return *setup_; }
  [[nodiscard]] const Switches& switches() const { return setup_->switches; }
  [[nodiscard]] const Field& field() const { return *setup_->field; }
  [[nodiscard]] const Customs& customs() const { return field().customs(); }
  [[nodiscard]] const Phrases& phrases() const { return field().phrases(); }

  [[nodiscard]] const Piece& operator[](PieceId piece) const { return pieces[index(piece)]; }
  [[nodiscard]] Piece& operator[](PieceId piece) { return pieces[index(piece)]; }
  [[nodiscard]] const Muster& muster(PieceId piece) const { return setup_->muster[index(piece)]; }
  [[nodiscard]] const Troop& troop(PieceId unit) const { return muster(unit).troop; }
  [[nodiscard]] Side side(PieceId piece) const { return muster(piece).side; }
  [[nodiscard]] Place at(PieceId piece) const { return (*this)[piece].at; }
  [[nodiscard]] Pose pose(PieceId piece) const { return {at(piece), (*this)[piece].heading}; }
  /// Its pose when this turn's card was played (TR-27).
  [[nodiscard]] Pose opening_pose(PieceId unit) const {
    const Piece& piece = (*this)[unit];
    return piece.from == nowhere ? pose(unit) : Pose{piece.from, piece.from_heading};
  }
  [[nodiscard]] bool exists(PieceId piece) const { return index(piece) < setup_->muster.size(); }
  [[nodiscard]] bool is_leader(PieceId piece) const { return setup_->leaders.has(piece); }
  [[nodiscard]] bool paired(PieceId piece) const { return (*this)[piece].partner != PieceId::none; }
  [[nodiscard]] bool in_reserve(PieceId piece) const {
    return (*this)[piece].status == Status::reserve;
  }

  /// The column that `piece` marches in now, or null.
  [[nodiscard]] const Column* column_of(PieceId piece) const {
    const int command = muster(piece).command;
    const int slot = command < 0 ? -1 : setup_->commands[static_cast<std::size_t>(command)].column;
    const Column* column = slot < 0 ? nullptr : &columns[static_cast<std::size_t>(slot)];
    return column != nullptr && column->members().has(piece) ? column : nullptr;
  }
  /// The head of its column, or else the piece itself.
  [[nodiscard]] PieceId head_of(PieceId piece) const {
    const Column* column = column_of(piece);
    return column == nullptr ? piece : column->units[0];
  }
  /// All of its column, or else the piece alone.
  [[nodiscard]] PieceSet file_of(PieceId piece) const {
    const Column* column = column_of(piece);
    return column == nullptr ? only(piece) : column->members();
  }

  // Pieces on the board.

  [[nodiscard]] PieceSet army(Side owner) const { return present & setup_->army[index(owner)]; }
  [[nodiscard]] PieceSet units(Side owner) const { return army(owner) - setup_->leaders; }
  [[nodiscard]] PieceSet leaders(Side owner) const { return army(owner) & setup_->leaders; }
  /// Units and lone leaders: one for each occupied place.
  [[nodiscard]] PieceSet stands(Side owner) const {
    PieceSet found = army(owner);
    for (const PieceId leader : leaders(owner)) {
      if (paired(leader)) {
        found.remove(leader);
      }
    }
    return found;
  }
  [[nodiscard]] PieceSet reserves(Side owner) const {
    PieceSet found;
    for (const PieceId piece : setup_->army[index(owner)] - present) {
      if (in_reserve(piece)) {
        found.add(piece);
      }
    }
    return found;
  }
  /// On the table, these three find only a piece whose centre is exactly there.
  [[nodiscard]] PieceId unit_at(Place place) const {
    return find(present - setup_->leaders, place);
  }
  [[nodiscard]] PieceId leader_at(Place place) const {
    return find(present & setup_->leaders, place);
  }
  /// The unit there, or else the lone leader.
  [[nodiscard]] PieceId piece_at(Place place) const {
    const PieceId unit = unit_at(place);
    return unit == PieceId::none ? leader_at(place) : unit;
  }

  [[nodiscard]] const Pile& hand(Side owner) const { return hands[index(owner)]; }
  [[nodiscard]] Pile& hand(Side owner) { return hands[index(owner)]; }
  [[nodiscard]] int command(Side owner) const { return setup_->command[index(owner)]; }
  /// Whether this turn's orders have the effects of `card`.
  [[nodiscard]] bool under(Card card) const { return turn.effect == card && !turn.one_unit; }

  [[nodiscard]] bool can_shoot(PieceId unit) const {
    return troop(unit).range > 0 && !empty_handed.has(unit);
  }

  // Pending business.

  [[nodiscard]] Step step() const { return depth == 0 ? Step::none : task().step; }
  [[nodiscard]] const Task& task() const { return tasks[depth - 1U]; }
  [[nodiscard]] Task& task() { return tasks[depth - 1U]; }
  /// Whether ordered pieces are being moved, with nothing pending.
  [[nodiscard]] bool moving() const {
    return depth == 0 && (phase == Phase::move || phase == Phase::move_again);
  }
  /// The piece that the step in hand is about, if any.
  [[nodiscard]] PieceId subject() const { return depth > 0 ? task().piece : turn.selected; }
  void push(const Task& next) {
    assert(depth < tasks.size());
    tasks[depth++] = next;
  }
  Task pop() { return std::exchange(tasks[--depth], Task{}); }

  /// Puts a piece at `to`. A unit takes its leader along, and whoever meets attaches (CH-21).
  void place(PieceId piece, Pose to);
  void place(PieceId piece, Place to) { place(piece, Pose{to, (*this)[piece].heading}); }
  /// Takes a piece off the board, leaving its partner alone.
  void lift(PieceId piece, Status status);

 private:
  [[nodiscard]] PieceId find(PieceSet among, Place place) const {
    for (const PieceId piece : among) {
      if (at(piece) == place) {
        return piece;
      }
    }
    return PieceId::none;
  }
  void part(PieceId piece);

  const Setup* setup_;
};

/// The pieces of `among` that `bar` has nothing against.
PieceSet unbarred(const Battle& battle, PieceSet among, Bar (*bar)(const Battle&, PieceId));

}  // namespace acies::cards
