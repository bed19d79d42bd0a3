// What one round of blows is worth on average, if each target is picked well.
#pragma once

#include <limits>

#include "core/rules/line/battle.hpp"

namespace acies::line {

/// What a Roman death costs, and what a hit earns, on one scale.
struct Stakes {
  int body = 0;
  int attack = 0;             ///< On top, for each point of the unit's Attack,
  int defence = 0;            ///< and of its Defence.
  std::array<int, 4> rank{};  ///< On top again, for what the unit means to a campaign.
  int wound = 0;              ///< For each point of Attack of a red warband that turns grey.

  static constexpr int kill = 600;  ///< For each point of Attack of a warband that breaks.

  [[nodiscard]] constexpr int might(Values values) const {
    return body + (attack * values.attack) + (defence * values.defence);
  }
  [[nodiscard]] constexpr int cost(const Battle& battle, PieceId unit) const {
    return might(battle.values(unit)) + rank[battle.terms.units[index(unit)].rank];
  }
};

/// The hits to be gained less the units to be lost, from here to the end of a round. A warband
/// touches only two units, so a unit's fate is sealed once its right-hand neighbour has struck, and
/// the line can be solved from left to right.
class Outlook {
 public:
  Outlook(const Battle& battle, const Stakes& stakes);

  /// With the units from `file` on still to attack.
  int from(int file);
  /// The part of that which depends on the target of the unit in `file`.
  int striking(int file, bool right);

 private:
  static constexpr int unknown = std::numeric_limits<int>::min();

  /// A unit, and the warband at its left. Absent ones have no Defence.
  struct Column {
    Values unit{};
    Values warband{};
    int cost = 0;          ///< Of the unit.
    std::size_t hits = 0;  ///< That the warband can still take.
    std::array<std::array<int, 3>, 3> known{
        {{unknown, unknown, unknown}, {unknown, unknown, unknown}, {unknown, unknown, unknown}}};
  };

  [[nodiscard]] int risk(std::size_t at, std::size_t left, std::size_t right) const;

  // `behind`, `left` and `right` are the hits left to the warbands of columns `at` - 1 to `at` + 1.

  int onward(std::size_t at, std::size_t behind, std::size_t left, std::size_t right);
  int strike(std::size_t at, std::size_t behind, std::size_t left, bool rightwards);
  int best(std::size_t at, std::size_t behind, std::size_t left);

  bool chooses_;
  int wound_;
  std::array<Column, files + 2> columns_{};  ///< The first is empty, to spare a test for the edge.
};

/// Fills the enemy's holes as LN-27 will, taking the first of any tie.
void close_enemy_ranks(Battle& battle);

}  // namespace acies::line
