// Lengths on a board. Computer players ask for so many that these are not virtual.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/board/table.hpp"
#include "core/rules/cards/cells.hpp"
#include "core/rules/cards/troop.hpp"

namespace acies::cards {

/// It measures the open table, until it is given hexes.
class Ruler {
 public:
  [[nodiscard]] int distance(Place from, Place to) const {
    return hexes_ > 0 ? acies::distance(from, to) : square_root(squared_distance(from, to));
  }
  /// The distance for a unit on the march, round what it cannot cross. It guides computer players.
  [[nodiscard]] int march(Place from, Place to) const {
    return hexes_ > 0 ? marches_[slot(from, to)] : distance(from, to);
  }
  /// What the hex game's so many hexes come to here (TR-9).
  [[nodiscard]] int span(int hexes) const { return hexes_ > 0 ? hexes : table_length(hexes); }

 protected:
  /// Every march is then 0.
  void measure_in(std::span<const Place> hexes) {
    for (const Place hex : hexes) {
      numbers_[cell_of(hex)] = static_cast<std::uint16_t>(hexes_++);
    }
    marches_.resize(hexes_ * hexes_);
  }
  std::uint8_t& march_between(Place from, Place to) { return marches_[slot(from, to)]; }

 private:
  [[nodiscard]] std::size_t slot(Place from, Place to) const {
    return (numbers_[cell_of(from)] * hexes_) + numbers_[cell_of(to)];
  }

  std::size_t hexes_ = 0;
  ByCell<std::uint16_t> numbers_{};  ///< Without gaps, which keeps the marches in the cache.
  std::vector<std::uint8_t> marches_;
};

}  // namespace acies::cards
