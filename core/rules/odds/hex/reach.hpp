// Everywhere that a unit can get to on hexes, and its best way there.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/rules/odds/battle.hpp"

namespace acies::odds {

/// The hex next to a pose, `sides` hexsides to the right of straight ahead.
constexpr Place hex_towards(Pose pose, int sides) {
  return neighbour(pose.at, ahead(turned(pose.heading, 4 * sides)));
}

/// Why a unit cannot step into a hex, whatever it has left (OD-5, OD-10, OD-12).
Bar entry_bar(const Battle& battle, PieceId unit, Place hex);

/// One search, with what `Battle::left` gives the unit. It allocates nothing. The best way leaves
/// no zone of control if that can be helped, then costs least, then turns the unit least.
class Reach {
 public:
  struct Arrival {
    Pose pose;
    int cost = 0;
    bool leaves_zone = false;
  };

  Reach(const Battle& battle, PieceId unit);

  /// Those that it can reach, but for its own.
  [[nodiscard]] const ShortList<Place, 3 * max_move*(max_move + 1)>& hexes() const {
    return hexes_;
  }
  /// The end of the best way to any place, facing as asked or, with none, as suits that way.
  [[nodiscard]] std::optional<Arrival> arrival(Place hex, Heading heading = Heading::none) const;
  /// The whole of that way.
  [[nodiscard]] March march(const Arrival& arrival) const;

 private:
  static constexpr int span = (2 * max_move) + 1;
  static constexpr std::size_t cells = std::size_t{span} * span;
  static constexpr std::size_t nodes = cells * 12;

  [[nodiscard]] bool near(Place hex) const { return distance(start_.at, hex) <= max_move; }
  [[nodiscard]] std::size_t cell(Place hex) const;
  [[nodiscard]] std::size_t node(Pose pose, bool left_zone) const;
  [[nodiscard]] Pose pose(std::size_t node) const;
  void survey(const Battle& battle, PieceId unit);

  const Battle& battle_;
  PieceId unit_;
  Pose start_;
  std::array<std::uint8_t, cells> entry_{};  ///< The cost of stepping in; 0 if it cannot.
  std::array<bool, cells> zone_{};
  std::array<std::uint8_t, nodes> cost_;
  std::array<std::uint16_t, nodes> from_;
  ShortList<Place, 3 * max_move*(max_move + 1)> hexes_;
};

}  // namespace acies::odds
