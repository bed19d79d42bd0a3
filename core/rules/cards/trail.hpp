// A column of units, and the trail along which they follow its head (TR-36, TR-37).
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "core/rules/cards/sieve.hpp"
#include "core/rules/cards/troop.hpp"

namespace acies::cards {

inline constexpr std::size_t max_columns = 8;
/// Between the centres of a column's units, along its trail.
inline constexpr int column_interval = 4 * inch;
/// Every slide is a whole number of these (TR-8).
inline constexpr int slide_step = inch / 10;

/// One straight move of a column's head.
struct Stretch {
  Place from{};
  std::int16_t length = 0;  ///< Negative if the column has backed past the oldest stretch's start.
  Heading heading = Heading::north;
  std::uint8_t unused = 0;

  /// The pose so far from its start.
  [[nodiscard]] Pose at(int offset) const;
};

/// Its units are foot in one rank, so that any two can change places. One that has ended is blank.
struct Column {
  /// A point of the trail.
  struct Spot {
    std::size_t stretch = 0;
    int offset = 0;
  };

  std::array<PieceId, 3> units{PieceId::none, PieceId::none, PieceId::none};  ///< From the front.
  std::uint8_t stretches = 0;
  std::array<std::uint8_t, 4> unused{};
  std::array<Stretch, 8> trail{};  ///< Oldest first. The last in use ends at the head.

  /// Two or three units in a straight file behind `head`.
  static Column form(std::span<const PieceId> units, Pose head);

  [[nodiscard]] PieceSet members() const {
    return only_if_any(units[0]) | only_if_any(units[1]) | only_if_any(units[2]);
  }
  [[nodiscard]] std::size_t size() const {
    return units.size() - static_cast<std::size_t>(std::ranges::count(units, PieceId::none));
  }

  /// The point so far behind the head. A turning point belongs to the earlier stretch.
  [[nodiscard]] Spot behind(int distance) const;
  /// Where the trail puts the unit in that place of `units`.
  [[nodiscard]] Pose station(std::size_t rank) const;

  /// The head wheels to `heading` and goes forward.
  void extend(Heading heading, int distance);
  /// The trail now ends so far behind where it did.
  void cut(int distance);
};

}  // namespace acies::cards
