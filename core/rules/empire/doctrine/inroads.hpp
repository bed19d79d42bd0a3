// The ways that this turn's waves may take, from one open province to the next.
#pragma once

#include "core/rules/empire/doctrine/waves.hpp"

namespace acies::empire {

/// A wave's coming to an open province by one way.
struct Halt {
  Province at;
  std::uint8_t landings;
  std::uint16_t chance;  ///< That the wave sets out and takes this way, if it lasts.
  std::uint16_t end;     ///< The halts after this one and before `end` are those that follow it.
};

/// A tree for each wave. It is far cheaper than `first_strikes` and sees past the first blow, but
/// is not exact: it takes the nearest provinces to be equally likely, follows only one of them
/// where all are unlikely, and forgets that one wave changes the map for the next.
class Inroads {
 public:
  using Halts = ShortList<Halt, 512>;

  /// Ways are told apart down to a chance of `grain` in a hundred.
  Inroads(const Setup& setup, const State& state, int grain);

  [[nodiscard]] const Waves& waves() const { return waves_; }
  [[nodiscard]] const Halts& halts() const { return halts_; }
  /// A wave's first halt, which is its homeland.
  [[nodiscard]] std::size_t root(std::size_t wave) const { return roots_[wave]; }
  /// The chance that an open province would be invaded if nothing stood in the way.
  [[nodiscard]] int risk(Province at) const { return std::min(risks_[at], sure); }
  /// Any chance below this is taken for none.
  [[nodiscard]] int faint() const { return grain_ / 8; }

 private:
  /// Adds a halt and all that follow it. `larger` is the chance that the wave has an army to spare.
  void follow(Halt halt, Provinces open, const int* larger);

  Waves waves_;
  int grain_ = 0;
  Halts halts_;
  std::array<std::size_t, most_waves> roots_{};
  ByProvince<int> risks_{};
};

}  // namespace acies::empire
