// Everywhere that a unit can get to on hexes, and its best way there.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/rules/odds/hex/going.hpp"

namespace acies::odds {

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
  /// A narrower search, which knows the best way to `goal` with that heading and nothing else.
  Reach(const Battle& battle, PieceId unit, Pose goal);

  /// Those that it can reach, but for its own.
  [[nodiscard]] const ShortList<Place, 3 * max_move*(max_move + 1)>& hexes() const {
    return hexes_;
  }
  /// The end of the best way to any place, facing as asked or, with none, as suits that way.
  [[nodiscard]] std::optional<Arrival> arrival(Place hex, Heading heading = Heading::none) const;
  /// The whole of that way.
  [[nodiscard]] March march(const Arrival& arrival) const;

 private:
  /// A node is a cell, whether a zone has been left, and a hexside, in that order of bits.
  static constexpr std::size_t per_cell = 16;
  static constexpr std::size_t zone_bit = 8;
  static constexpr std::size_t most_nodes = 12 * ((3 * max_move * (max_move + 1)) + 1);

  struct Link {
    std::uint16_t node;
    std::uint16_t from;  ///< The link before it on its best way.
  };

  Reach(const Battle& battle, PieceId unit, int left);

  /// Expands the nodes that `wanted` passes, cheapest first, until `enough` passes a cost.
  template <typename Wanted, typename Enough>
  void search(const Wanted& wanted, const Enough& enough);
  [[nodiscard]] Pose pose(std::size_t node) const;
  [[nodiscard]] std::size_t link_of(std::size_t node) const;

  const Battle& battle_;
  const Chart& chart_;
  PieceId unit_;
  Pose start_;
  int left_;
  /// By node, and only within `left_` of the start. More than `left_` if it is not reached.
  std::array<std::uint8_t, Chart::cells * per_cell> cost_;
  std::array<Link, most_nodes + 1> links_;  ///< In the order found.
  std::size_t found_ = 0;
  ShortList<Place, 3 * max_move*(max_move + 1)> hexes_;
};

}  // namespace acies::odds
