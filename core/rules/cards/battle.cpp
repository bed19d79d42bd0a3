#include "core/rules/cards/battle.hpp"

namespace acies::cards {

void Battle::part(PieceId piece) {
  if (paired(piece)) {
    (*this)[std::exchange((*this)[piece].partner, PieceId::none)].partner = PieceId::none;
  }
}

void Battle::place(PieceId piece, Pose to) {
  Piece& own = (*this)[piece];
  if (is_leader(piece)) {
    part(piece);
  } else if (own.heading != Heading::none && own.from == nowhere) {
    own.from = own.at;
    own.from_heading = own.heading;
  }
  const PieceId met = paired(piece) ? PieceId::none : field().companion(*this, piece, to);
  if (met != PieceId::none) {
    own.partner = met;
    (*this)[met].partner = piece;
  }
  own.at = is_leader(piece) && paired(piece) ? at(met) : to.at;
  own.heading = to.heading;
  own.status = Status::present;
  present.add(piece);
  if (paired(piece)) {
    (*this)[own.partner].at = own.at;
  }
}

void Battle::lift(PieceId piece, Status status) {
  part(piece);
  Piece& own = (*this)[piece];
  own = {.status = status, .sections = own.sections, .order = own.order};
  present.remove(piece);
  loaded.remove(piece);
  empty_handed.remove(piece);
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
