// What a doctrine thinks each province is worth, at this stage of the game.
#pragma once

#include "core/rules/empire/doctrine/weights.hpp"
#include "core/rules/empire/setup.hpp"

namespace acies::empire {

inline constexpr Provinces anatolia{Province::asia, Province::cilicia, Province::pontus};
inline constexpr Provinces levant{Province::egypt, Province::mesopotamia, Province::palestine,
                                  Province::syria};
inline constexpr Provinces the_west{Province::cisalpine, Province::gaul, Province::hispania};

class Stakes {
 public:
  Stakes(const Setup& setup, const State& state, Weights weights);

  /// A weight that counts for nothing in the last turn, and for more the further off that is.
  [[nodiscard]] int lasting(Weight weight) const { return weights_[weight] * future_ / 100; }
  /// Passes from `usual` to `last` as the end nears.
  [[nodiscard]] int staged(Weight last, Weight usual) const {
    return ((weights_[last] * (100 - future_)) + (weights_[usual] * future_)) / 100;
  }
  /// Between the weights for one turn to go, three, six and twelve.
  [[nodiscard]] int staged(const std::array<Weight, 4>& stages) const;

  /// What Rome gains by taking a province.
  [[nodiscard]] int worth(Province at) const { return worths_[at]; }
  /// What a legion is worth to later turns.
  [[nodiscard]] int veteran() const { return veteran_; }
  /// What a new city there would add.
  [[nodiscard]] int new_city(Province at) const { return new_city_ + shelters_[at]; }
  /// What Rome loses if invaders take a province, Roman or not.
  [[nodiscard]] int fall(Province at, bool civilised) const {
    return civilised ? spared_[at] : sacked_[at];
  }
  /// The same stakes, but with one more province Roman.
  [[nodiscard]] Stakes with(Province conquest) const;

 private:
  void make_roman(Province at);

  Weights weights_;
  int turns_;   ///< That are left, this one included.
  int future_;  ///< In hundredths: 0 in the last turn, and 100 when the end is far off.
  int new_city_;
  int city_;
  int veteran_ = 0;
  bool sackable_;  ///< Whether it is cities that score.
  Provinces prizes_;
  ByProvince<int> shelters_{};  ///< What a city gains or loses by where it stands.
  ByProvince<int> worths_{};
  ByProvince<int> spared_{};
  ByProvince<int> sacked_{};
};

}  // namespace acies::empire
