// The small vocabulary that every system shares: sides, pieces, places and actions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/game/short_list.hpp"

namespace acies {

/// Who acts, owns or looks. `first` and `second` follow the order of the scenario's sides.
enum class Side : std::uint8_t {
  first,
  second,
  chance,    ///< Acts at a roll or a draw.
  nobody,    ///< Acts in a finished game; as a viewer, sees only what is public.
  everyone,  ///< As a viewer, sees every secret.
};

constexpr bool is_player(Side side) { return side == Side::first || side == Side::second; }
constexpr Side opponent(Side side) { return side == Side::first ? Side::second : Side::first; }
constexpr std::size_t index(Side side) { return static_cast<std::size_t>(side); }

/// A unit or leader. It keeps its id for the whole game, exports included.
enum class PieceId : std::uint8_t { none = 255 };

constexpr std::size_t index(PieceId piece) { return static_cast<std::size_t>(piece); }

/// A point of a board, in that board's own whole-number axes. On hexes these are axial (q, r). On a
/// table they run east and south from its north-west corner.
struct Place {
  std::int16_t x = 0;
  std::int16_t y = 0;

  friend constexpr bool operator==(Place, Place) = default;
};

constexpr Place place(int x, int y) {
  return {static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)};
}

/// The place of a piece that is not on the board.
inline constexpr Place nowhere{-30000, -30000};

/// One of 24 directions, in steps of 15 degrees clockwise from north.
enum class Heading : std::uint8_t { north = 0, east = 6, south = 12, west = 18, none = 255 };

constexpr std::size_t index(Heading heading) { return static_cast<std::size_t>(heading); }
/// `steps` to the right, or to the left if negative.
constexpr Heading turned(Heading heading, int steps) {
  return static_cast<Heading>((((static_cast<int>(heading) + steps) % 24) + 24) % 24);
}
/// The shorter turn between two headings, from -11 to 12 steps.
constexpr int turn_between(Heading from, Heading to) {
  return ((static_cast<int>(to) - static_cast<int>(from) + 35) % 24) - 11;
}

/// Where a piece stands and which way it faces.
struct Pose {
  Place at = nowhere;
  Heading heading = Heading::none;

  friend constexpr bool operator==(Pose, Pose) = default;
};

/// One small step by a player. Only the system that listed it knows what the fields mean.
struct Action {
  std::uint8_t verb = 0;
  PieceId piece = PieceId::none;
  std::int16_t value = 0;
  Place place = nowhere;

  friend constexpr bool operator==(Action, Action) = default;
};

using ActionList = ShortList<Action, 512>;

/// A rule's id in the manual, such as "CH-23". It always points at static text.
using RuleId = std::string_view;

/// Why an action is not legal, as a sentence for the player. It always points at static text.
struct Refusal {
  std::string_view text;
  RuleId rule;
};

/// What stands in the way of something, if anything does.
using Bar = std::optional<Refusal>;

}  // namespace acies
