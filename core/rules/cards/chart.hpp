// Who stands where, in the forms that rules ask for.
#pragma once

#include <algorithm>
#include <array>

#include "core/rules/cards/cells.hpp"
#include "core/rules/cards/sieve.hpp"

namespace acies::cards {

/// The pieces on the table, sorted into strips along one axis. Far apart, strips share a set.
class Strips {
 public:
  [[nodiscard]] PieceSet& at(int position) { return strips_[strip(position) % strips_.size()]; }
  /// All who are within `distance` of `position`, and some more.
  [[nodiscard]] PieceSet near(int position, int distance) const {
    // Most questions are answered by three strips, which then need no loop.
    const std::size_t first = strip(position - distance);
    PieceSet found = nth(first) | nth(first + 1) | nth(first + 2);
    for (std::size_t each = first + 3; each <= strip(position + distance); ++each) {
      found = found | nth(each);
    }
    return found;
  }

  friend bool operator==(const Strips&, const Strips&) = default;

 private:
  [[nodiscard]] PieceSet nth(std::size_t number) const { return strips_[number % strips_.size()]; }
  static std::size_t strip(int position) {
    return static_cast<std::size_t>(std::max(position, 0)) / 1024;
  }

  std::array<PieceSet, 16> strips_;
};

/// It follows from the state, so it is neither hashed nor saved.
struct Chart {
  PieceSet paired;
  /// By section, as its owner sees them: the pieces that its orders may go to (CH-3, TR-14, BR-28).
  std::array<PieceSet, 3> sections;
  ByCell<PieceId> stands;  ///< On hexes, the unit or else the lone leader.
  Strips eastings;         ///< On the table, these two hold the units.
  Strips southings;

  friend bool operator==(const Chart&, const Chart&) = default;
};

}  // namespace acies::cards
