#include "core/review/review.hpp"

namespace acies {

Review::Shift& Review::Shift::operator+=(const Shift& other) {
  luck += other.luck;
  cards += other.cards;
  choices[0] += other.choices[0];
  choices[1] += other.choices[1];
  return *this;
}

bool Review::Turning::lucky() const { return seen_by(gainer(), shift.luck - shift.chosen()) > 0; }

bool Review::Turning::dealt() const {
  return lucky() && seen_by(gainer(), shift.cards - shift.dice()) > 0;
}

const Review::Turn& Review::retry_turn(const Turning& turning, Side side) const {
  std::size_t at = turning.turn;
  while (at > 0 && side != Side::everyone && turns[at].side != side) --at;
  return turns[at];
}

}  // namespace acies
