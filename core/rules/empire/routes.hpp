// The ways that legions take across the map, and what blocks them.
#pragma once

#include <optional>
#include <vector>

#include "core/game/campaign_view.hpp"
#include "core/rules/empire/state.hpp"

namespace acies::empire {

/// The best ways from one province: through the fewest hostile ones, and then the shortest.
class Routes {
 public:
  Routes(const State& state, Province from);

  /// From first to last. `goal` must not be a homeland.
  [[nodiscard]] std::vector<Place> to(Province goal) const;
  /// How many hostile provinces that way enters, `goal` included.
  [[nodiscard]] int conquests_to(Province goal) const { return costs_[goal] / hostile_cost; }

 private:
  static constexpr int hostile_cost = 100;  ///< More than the length of any way.

  ByProvince<int> costs_{};
  ByProvince<Province> previous_{};
};

/// What keeps legions in `from` from reaching or attacking `to`, if hostile provinces do.
std::optional<Blockade> blockade(const State& state, Province from, Province to);

}  // namespace acies::empire
