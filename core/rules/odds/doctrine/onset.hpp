// What hits are worth to a doctrine, and what a run of attacks on one target is likely to bring.
#pragma once

#include <array>

#include "core/rules/odds/combat.hpp"
#include "core/rules/odds/doctrine/creed.hpp"
#include "core/rules/odds/table/bases.hpp"

namespace acies::odds {

// Chances are counted in these parts.
inline constexpr int sixth = 20;
inline constexpr int certain = 6 * sixth;

/// One number for a unit in good order, and one for the same unit in disorder.
using ByOrder = std::array<int, 2>;

inline std::size_t order_of(const Battle& battle, PieceId unit) {
  return battle.disordered.has(unit) ? 1 : 0;
}

/// The faces of the die that give each result. Nothing comes of a hopeless attack, which is barred.
inline Results results_of(int attack, int defence) {
  const Column column = Strengths{attack, defence}.column();
  return column == Column::hopeless ? Results{} : results_table[static_cast<std::size_t>(column)];
}

/// How far beyond its move a unit can attack, as a length.
inline int arm_of(const Battle& battle) {
  return battle.setup().on_table ? 3 * base_width / 4 : base_width + 20;
}

class Prices {
 public:
  Prices(const Battle& battle, Creed creed, Side judge);

  [[nodiscard]] Creed creed() const { return creed_; }
  /// What a hit on a unit wins or costs the judge, its leader apart.
  [[nodiscard]] ByOrder hit(PieceId unit) const;
  [[nodiscard]] int leader() const { return leader_; }
  /// How short time is, in hundredths.
  [[nodiscard]] int urgency() const { return urgency_; }

 private:
  const Battle& battle_;
  Creed creed_;
  int leader_;
  int urgency_;
  std::array<int, 2> scale_{};  ///< For each side, in hundredths.
  std::array<int, 2> shake_{};  ///< For each side, the hundredths of a unit that disorder takes.
};

/// No attack, one, or several in a row. Each field goes by the target's order at the outset.
struct Onset {
  ByOrder gain{};
  ByOrder unharmed{certain, certain};  ///< The chance that the target ends as it began.
  int shaken = 0;                      ///< The chance that one in good order ends in disorder.

  [[nodiscard]] Onset then(const Onset& next) const;
  /// The gain, if leaving a target in good order disordered is worth `sequel` more.
  [[nodiscard]] int worth(std::size_t order, int sequel = 0) const {
    return order == 0 ? gain[0] + (shaken * sequel / certain) : gain[1];
  }
  /// With one more attack, first or last as is best.
  [[nodiscard]] Onset joined(const Onset& other, std::size_t order) const;
};

/// One unit against another. The two need not be in contact.
class Match {
 public:
  Match(const Battle& battle, const Prices& prices, PieceId unit, PieceId target, Aspect aspect);

  /// The attack, made only if it pays. `shot` is the chance that the attacker is hit beforehand.
  [[nodiscard]] Onset onset(bool led, int shot = 0) const;
  /// The attack, made whatever the odds.
  [[nodiscard]] Onset regardless(bool led) const;
  /// The chance that an attacker in good order and without a leader loses that order.
  [[nodiscard]] int risk(std::size_t target_order) const;
  /// What it is thought worth to have the target in disorder, beyond the price of that.
  [[nodiscard]] int sequel() const { return sequel_; }

 private:
  [[nodiscard]] Onset roll(std::size_t order, bool led, bool optional) const;

  std::size_t order_;
  ByOrder attack_{};  ///< Without a leader.
  ByOrder defence_{};
  ByOrder cost_;
  ByOrder led_cost_{};
  ByOrder prize_;
  int sequel_ = 0;
};

}  // namespace acies::odds
