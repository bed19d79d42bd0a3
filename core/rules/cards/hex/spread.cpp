#include "core/rules/cards/hex/spread.hpp"

#include <algorithm>

namespace acies::cards {

Spread::Spread(const Going& going) {
  for (const Cell cell : going.entries) {
    stops_[size_++] = {static_cast<std::uint16_t>(cell), 0, 1};
  }
}

Spread::Spread(const Going& going, const ByCell<PieceId>& stands, PieceSet impassable, Cell start,
               int most, Cell goal) {
  ByCell<std::uint8_t> seen;  // Only the rows in reach are cleared.
  const Cell rows = cell_step(0, most);
  std::fill(&seen[start - std::min(start, rows)], &seen[std::min(start + rows, cell_count - 1)] + 1,
            0);
  seen[goal] = 0;
  seen[start] = 1;
  stops_[0] = {static_cast<std::uint16_t>(start), 0, 0};
  std::size_t size = 1;
  const auto leave = [&](std::size_t at, unsigned sides) {
    const Stop from = stops_[at];
    // Every neighbour is written down, and only a new one is kept, which saves a branch for each.
#pragma GCC unroll 6
    for (std::size_t side = 0; side < cell_steps.size(); ++side) {
      const Cell cell = from.cell + cell_steps[side];
      const unsigned fresh = (sides >> side) & (seen[cell] ^ 1U);
      seen[cell] |= static_cast<std::uint8_t>(fresh);
      stops_[size] = {static_cast<std::uint16_t>(cell), static_cast<std::uint16_t>(at),
                      from.length + 1};
      size += fresh;
    }
  };
  if (most > 0) {
    leave(0, going.exits[start].first);
  }
  const bool aboard = going.exits[start].aboard;
  for (std::size_t at = 1;
       at < size && static_cast<int>(stops_[at].length) < most && seen[goal] == 0; ++at) {
    const Cell cell = stops_[at].cell;
    const Exits exits = going.exits[cell];
    // BR-12: a landing is the whole move.
    if (exits.aboard == aboard && (only_if_any(stands[cell]) & impassable).empty()) {
      leave(at, exits.onward);
    }
  }
  size_ = size;
}

}  // namespace acies::cards
