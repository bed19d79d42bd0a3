// The know-how behind `greedy`: take cheap cities while there is strength to spare, then stand
// where the invaders are likeliest to strike.
#pragma once

#include "core/rules/empire/action.hpp"
#include "core/rules/empire/setup.hpp"

namespace acies::empire {

/// What is worth doing in one position. It is worked out once, and scores any number of actions.
class Counsel {
 public:
  Counsel(const Setup& setup, const State& state);

  /// Ending the turn, or letting things be, is 0. `state` is the one that it was made for.
  [[nodiscard]] int merit(const State& state, Action action) const;

 private:
  void choose_prize(const Setup& setup, const State& state);
  void weigh_danger(const Setup& setup, const State& state);
  /// What one more legion is worth in a province that has `legions`.
  [[nodiscard]] int need(Province at, int legions) const;
  [[nodiscard]] int order_merit(const State& state, Action action) const;

  Province build_ = Province::none;
  Province attack_ = Province::none;
  Provinces bases_;  ///< Where to raise a legion for that attack, if none can reach it.
  ByProvince<int> danger_{};
};

}  // namespace acies::empire
