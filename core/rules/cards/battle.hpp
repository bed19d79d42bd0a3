// A state together with its scenario, and the plain facts that every rule asks of the two.
#pragma once

#include <cassert>
#include <utility>

#include "core/rules/cards/chart.hpp"
#include "core/rules/cards/setup.hpp"

namespace acies::cards {

/// Only `place` and `lift` may change where a piece is, since they keep the chart.
class Battle : public State {
 public:
  explicit Battle(const Setup& setup);

  [[nodiscard]] const Setup& setup() const { return *setup_; }
  [[nodiscard]] const Switches& switches() const { return setup_->switches; }
  [[nodiscard]] const Field& field() const { return *setup_->field; }
  [[nodiscard]] const Customs& customs() const { return field().customs(); }
  [[nodiscard]] const Phrases& phrases() const { return field().phrases(); }

  [[nodiscard]] const Piece& operator[](PieceId piece) const { return pieces[index(piece)]; }
  [[nodiscard]] Piece& operator[](PieceId piece) { return pieces[index(piece)]; }
  [[nodiscard]] const Muster& muster(PieceId piece) const { return setup_->muster[index(piece)]; }
  [[nodiscard]] const Troop& troop(PieceId unit) const { return muster(unit).troop; }
  [[nodiscard]] BaseSize base_size(PieceId unit) const { return setup_->bases[index(unit)]; }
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
    const int slot = muster(piece).column;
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
    return army(owner) - (setup_->leaders & chart_.paired);
  }
  [[nodiscard]] PieceSet reserves(Side owner) const {
    return (setup_->reserves & setup_->army[index(owner)] & in_sections(all_sections)) - present;
  }
  [[nodiscard]] const Chart& chart() const { return chart_; }
  /// Whether the chart is what the state makes it.
  [[nodiscard]] bool charted() const;
  /// The pieces of both sides, reserves included, that are in any of their owner's `sections`.
  [[nodiscard]] PieceSet in_sections(Sections sections) const {
    PieceSet found;
    for (std::size_t section = 0; section < chart_.sections.size(); ++section) {
      const PieceSet there = chart_.sections[section];
      found = found | ((sections & (1U << section)) != 0 ? there : PieceSet{});
    }
    return found;
  }

  // On the table, these three find nobody.

  /// The unit there, or else the lone leader.
  [[nodiscard]] PieceId piece_at(Place hex) const {
    const PieceId piece = cell_of(hex) < cell_count ? chart_.stands[cell_of(hex)] : PieceId::none;
    return piece != PieceId::none && at(piece) == hex ? piece : PieceId::none;
  }
  [[nodiscard]] PieceId unit_at(Place hex) const {
    const PieceId piece = piece_at(hex);
    return is_leader(piece) ? PieceId::none : piece;
  }
  [[nodiscard]] PieceId leader_at(Place hex) const {
    const PieceId piece = piece_at(hex);
    return piece == PieceId::none || is_leader(piece) ? piece : (*this)[piece].partner;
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
  void part(PieceId piece);
  void draw_chart();
  void chart_sections(PieceSet group, Sections sections);
  /// Enters a piece that has come to stand where it is, with its partner.
  void chart_arrival(PieceId piece);
  /// Leaves `heir` in the hex that `piece` is about to leave, if it was the one who held it.
  void chart_departure(PieceId piece, PieceId heir);

  const Setup* setup_;
  Chart chart_;
};

}  // namespace acies::cards
