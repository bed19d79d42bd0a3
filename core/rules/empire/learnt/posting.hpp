// Where the network would have the legions stand when the invaders come.
#pragma once

#include "core/rules/empire/learnt/network.hpp"

namespace acies::empire::learnt {

/// A plan is a number of legions for each province. It counts those that the talents would raise.
class Posting {
 public:
  using Rows = std::array<std::size_t, 4>;

  /// Both must outlast it.
  Posting(Reader& reader, const State& state);

  /// Moves one legion at a time while that gains. It ignores where in their regions they now stand.
  [[nodiscard]] Legions best() const;
  /// The orders that lead to a plan and end the phase. They leave out a march that gains too little
  /// to be worth watching.
  void give_orders(Legions plan, Course& course) const;

  /// Where else a legion of the plan could be: anywhere, if its region has one still to be raised.
  [[nodiscard]] Provinces other_posts(const Legions& plan, Province post) const;
  /// How likely a Roman province is to be invaded, from 0 to 8.
  [[nodiscard]] int danger(Province at) const { return dangers_[at]; }
  /// The rows of the first layer for one legion, where `rank` others stand already.
  [[nodiscard]] Rows rows_of(Province post, int rank) const;
  /// Only the differences between plans mean anything. At even chances, a result of 1 is about
  /// `1 / posts_per_win` of a win.
  [[nodiscard]] Levels levels_of(const Legions& plan) const;
  static constexpr int posts_per_win = 40;

 private:
  [[nodiscard]] Legions first_guess() const;
  /// Moves one legion from there to a better post, if there is one.
  bool improve(Province from, Legions& plan, Sums& sums, int& worth) const;
  void spare_marches(Legions& plan) const;
  [[nodiscard]] Sums sums_of(const Legions& plan) const;
  [[nodiscard]] Sums with(Sums sums, Province post, int rank) const;
  [[nodiscard]] int worth_of(const Sums& sums) const;

  Reader& reader_;
  const State& state_;
  Realm realm_;
  Sums position_;
  ByProvince<int> dangers_{};
  Provinces beaches_;  ///< Where most invaders would come by sea.
};

}  // namespace acies::empire::learnt
