// What points, coins, legions and battles are worth to a doctrine, in one position.
#pragma once

#include "core/rules/governor/doctrine/aims.hpp"
#include "core/rules/governor/sums.hpp"

namespace acies::governor {

class Appraisal {
 public:
  Appraisal(const Setup& rules, const State& position, const Aims& weights)
      : setup(rules), state(position), aims(weights), later(rules.turns() - position.turn) {}

  /// A point of this year.
  [[nodiscard]] int point() const;
  /// A coin that has no better use, if a point is worth `point`.
  [[nodiscard]] int coin(int point) const {
    return (point / setup.numbers.point_price) + (aims.thrift * later);
  }
  /// The coins that this winter's building will take.
  [[nodiscard]] int price_of_works() const;
  /// A chit in the Hostile cup.
  [[nodiscard]] int hostile() const { return later == 0 ? 0 : aims.hostile; }
  [[nodiscard]] int auxiliary(Chit unit) const;
  [[nodiscard]] int legion(const Force& force) const;
  /// What two legions gain if `member` goes from one to the other, and `other` comes back.
  [[nodiscard]] int transfer(Legion from, Member member, Legion to, Member other) const;
  /// Of a cohort that has this rank now.
  [[nodiscard]] int promotion(int rank) const;
  /// The best that a legion could earn in a battle.
  [[nodiscard]] int promotion(Legion legion) const;
  /// What a battle is likely to cost `party`. `terms` need not list its units.
  [[nodiscard]] int danger(line::Terms terms, Legions party) const;

  const Setup& setup;
  const State& state;
  const Aims& aims;
  int later;  ///< The years that follow this one.
};

/// The actions that are in hand or can be bought.
int actions_to_hand(const Setup& setup, const State& state);
/// The Attack and Defence of the units that `party` would deploy, roughly.
int strength_of(const State& state, Legions party);

}  // namespace acies::governor
