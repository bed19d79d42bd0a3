// The hexes that a move can come to, nearest first, and the shortest way to each.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/rules/cards/cells.hpp"
#include "core/rules/cards/sieve.hpp"

namespace acies::cards {

/// The sides by which the ground lets a piece leave a hex.
struct Exits {
  Sides first = 0;      ///< As a move starts.
  Sides onward = 0;     ///< When it has entered the hex in the same move.
  Sides forced = 0;     ///< In a retreat or an evade.
  bool aboard = false;  ///< It is a unit, and is at sea there.
};

/// What the ground allows one kind of piece.
struct Going {
  ByCell<Exits> exits{};
  std::vector<Cell> entries;  ///< Where it could arrive as a reserve (BR-28).
};

/// It includes hexes that others hold, which the piece may pass or join or neither.
class Spread {
 public:
  struct Stop {
    std::uint16_t cell;
    std::uint16_t from;  ///< The stop before. The start is stop 0.
    std::uint32_t length;
  };

  /// A reserve's entries.
  explicit Spread(const Going& going);
  /// A move of `most` hexes or fewer. It may leave off once it has come to `goal`.
  Spread(const Going& going, const ByCell<PieceId>& stands, PieceSet impassable, Cell start,
         int most, Cell goal);

  [[nodiscard]] const Stop& operator[](std::size_t at) const { return stops_[at]; }
  /// The start is left out.
  [[nodiscard]] const Stop* begin() const { return stops_.data() + 1; }
  [[nodiscard]] const Stop* end() const { return stops_.data() + size_; }
  /// The number of the stop at `cell`, or 0.
  [[nodiscard]] std::size_t find(Cell cell) const {
    std::size_t at = size_ - 1;
    while (at > 0 && stops_[at].cell != cell) {
      --at;
    }
    return at;
  }

 private:
  ByCell<Stop> stops_;
  std::size_t size_ = 1;
};

}  // namespace acies::cards
