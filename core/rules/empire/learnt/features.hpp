// A position of the Roman phase, as the yes-or-no facts that the network reads.
#pragma once

#include "core/rules/empire/realm.hpp"
#include "core/rules/empire/setup.hpp"

namespace acies::empire::learnt {

/// The network knows the turns from this one to the end of the track.
inline constexpr int earliest_turn = 10;

/// Whether the features say all that matters in a campaign.
inline bool describable(const Setup& setup) {
  const auto on = [&](const OptionName& option) { return setup.options.*option.on; };
  return setup.first_turn >= earliest_turn && setup.last_turn == turn_count &&
         setup.scoring == Scoring::cities && !setup.fixed_waves() &&
         std::ranges::none_of(option_names, on);
}

inline constexpr std::size_t feature_count = 768;
/// A bit for each. The first is always set.
using Features = std::array<std::uint64_t, feature_count / 64>;

/// Legions march freely, so they are counted by region. `Posting` knows their provinces.
Features features_of(const Setup& setup, const State& state);

inline int points_needed(const Setup& setup, const State& state) {
  return setup.benchmark() + 1 - state.points;
}

}  // namespace acies::empire::learnt
