#include "core/rules/cards/battle.hpp"

namespace acies::cards {

void Battle::part(PieceId piece) {
  if (paired(piece)) {
    (*this)[std::exchange((*this)[piece].partner, PieceId::none)].partner = PieceId::none;
  }
}

void Battle::place(PieceId piece, Place to) {
  if (is_leader(piece)) {
    part(piece);
  }
  const PieceId met = is_leader(piece) ? unit_at(to) : leader_at(to);
  if (paired(piece)) {
    (*this)[(*this)[piece].partner].at = to;
  } else if (met != PieceId::none) {
    (*this)[piece].partner = met;
    (*this)[met].partner = piece;
  }
  (*this)[piece].at = to;
  (*this)[piece].status = Status::present;
  present.add(piece);
}

void Battle::lift(PieceId piece, Status status) {
  part(piece);
  (*this)[piece].at = nowhere;
  (*this)[piece].blocks = 0;
  (*this)[piece].status = status;
  present.remove(piece);
}

PieceSet unbarred(const Battle& battle, PieceSet among, Bar (*bar)(const Battle&, PieceId)) {
  PieceSet found;
  for (const PieceId piece : among) {
    if (!bar(battle, piece)) {
      found.add(piece);
    }
  }
  return found;
}

}  // namespace acies::cards
