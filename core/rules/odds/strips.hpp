// Units sorted by their hexes' two axes, which rules out most of them as targets at a glance.
#pragma once

#include <array>

#include "core/rules/odds/battle.hpp"

namespace acies::odds {

class Strips {
 public:
  Strips(const Battle& battle, PieceSet units)
      : everywhere_(battle.setup().on_table ? units : PieceSet{}) {
    for (const PieceId unit : units - everywhere_) {
      across_[strip(battle.at(unit).x)].add(unit);
      down_[strip(battle.at(unit).y)].add(unit);
    }
  }

  /// All that are within `range` hexes, and some more. On a table that is all of them.
  [[nodiscard]] PieceSet near(Place hex, int range) const {
    PieceSet across;
    PieceSet down;
    for (int step = -range; step <= range; ++step) {
      across = across | across_[strip(hex.x + step)];
      down = down | down_[strip(hex.y + step)];
    }
    return everywhere_ | (across & down);
  }

 private:
  static constexpr std::size_t count = 16;
  static std::size_t strip(int position) { return static_cast<std::size_t>(position) % count; }

  PieceSet everywhere_;
  std::array<PieceSet, count> across_;
  std::array<PieceSet, count> down_;
};

}  // namespace acies::odds
