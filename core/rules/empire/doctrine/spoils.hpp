// What each hostile province would bring, judged at a glance.
#pragma once

#include "core/rules/empire/doctrine/council.hpp"

namespace acies::empire {

/// The legions that taking a province costs on average, in hundredths.
int toll_of(const State& state, Province target, bool donative);

class Spoils {
 public:
  explicit Spoils(const Council& council);

  /// Of a conquest, at `price` for each legion lost, with a share of the best that it opens up.
  [[nodiscard]] int profit(Province at, int price) const {
    return own_profit(at, price) + onward(at, beyond_, price, 2);
  }
  /// The part of that which is a guess at how this turn's defence would change.
  [[nodiscard]] int guess(Province at) const { return guesses_[at]; }

 private:
  [[nodiscard]] int own_profit(Province at, int price) const;
  [[nodiscard]] int onward(Province from, Provinces unseen, int price, int depth) const;
  void draw(const Wave& wave, int later);

  const Council& council_;
  int onward_;
  ByProvince<int> gains_{};
  ByProvince<int> guesses_{};
  ByProvince<int> risks_{};
  Provinces beyond_;  ///< The hostile provinces that no Roman one touches.
};

}  // namespace acies::empire
