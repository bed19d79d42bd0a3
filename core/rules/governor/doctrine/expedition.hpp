// How far the army is from being able to bring Calgacus to battle.
#pragma once

#include <algorithm>

#include "core/rules/governor/state.hpp"

namespace acies::governor {

/// Where each legion stands.
using Posts = Table<Legion, Space, 3>;

Posts posts_of(const State& state);

class Expedition {
 public:
  /// Against Calgacus where he is, or else where he will take the field (GV-13).
  explicit Expedition(const State& state);

  /// The fewest marches after which every legion has him in reach, if legions that meet go on as
  /// one (GV-16). It does not count on Agricola's double move.
  [[nodiscard]] int marches(const Posts& posts) const;
  /// Of one legion.
  [[nodiscard]] int marches(Space from) const { return std::max(0, moves_[from][lair_] - 1); }

 private:
  Space lair_;
  Table<Space, Table<Space, std::uint8_t, space_count>, space_count> moves_{};  ///< From, to.
};

}  // namespace acies::governor
