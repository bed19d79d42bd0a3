#include "core/rules/odds/battle.hpp"

namespace acies::odds {

PieceSet Battle::lone_leaders(Side owner) const {
  PieceSet found;
  for (const PieceId leader : leaders(owner)) {
    if (!paired(leader)) found.add(leader);
  }
  return found;
}

PieceId Battle::unit_at(Place place) const {
  for (const PieceId unit : units()) {
    if (field().covers(troop(unit), pose(unit), place)) return unit;
  }
  return PieceId::none;
}

PieceSet Battle::with_status(Side owner, Status status) const {
  PieceSet found;
  for (const PieceId piece : setup_->army[index(owner)]) {
    if ((*this)[piece].status == status) found.add(piece);
  }
  return found;
}

int Battle::full_strength(PieceSet among) const {
  int total = 0;
  for (const PieceId unit : among - setup_->leaders - setup_->camps) total += troop(unit).strength;
  return total;
}

void Battle::place(PieceId unit, Pose to) {
  Piece& piece = (*this)[unit];
  piece = {.at = to.at, .heading = to.heading, .partner = piece.partner};
  present.add(unit);
  if (paired(unit)) (*this)[piece.partner].at = to.at;
}

void Battle::attach(PieceId leader, PieceId unit) {
  (*this)[leader] = {.at = at(unit), .partner = unit};
  (*this)[unit].partner = leader;
  present.add(leader);
}

void Battle::lift(PieceId piece, Status status) {
  if (paired(piece)) (*this)[(*this)[piece].partner].partner = PieceId::none;
  (*this)[piece] = {.status = status};
  for (PieceSet* set : {&present, &disordered, &fled, &withdrawn, &winded}) set->remove(piece);
}

}  // namespace acies::odds
