// Picking an outcome of a chance step by its weight.
#pragma once

#include <cassert>
#include <cstdint>

#include "core/game/chance.hpp"

namespace acies {

/// Each outcome holds as many tickets as its weight, in order. `ticket_of` is told how many there
/// are in all, and names the winner.
template <typename TicketOf>
const Outcome& draw_lot(const Chance& chance, const TicketOf& ticket_of) {
  std::uint32_t total = 0;
  for (const Outcome& outcome : chance.outcomes) total += outcome.weight;
  std::uint32_t ticket = ticket_of(total);
  assert(ticket < total);
  if (total == chance.outcomes.size()) return chance.outcomes[ticket];  // Every weight is 1.
  const Outcome* outcome = chance.outcomes.begin();
  for (; ticket >= outcome->weight; ++outcome) ticket -= outcome->weight;
  return *outcome;
}

}  // namespace acies
