// The whole of a turn's defence, planned in advance so that a venture can be judged by it.
#pragma once

#include "core/rules/empire/doctrine/margins.hpp"
#include "core/rules/empire/realm.hpp"

namespace acies::empire {

/// How the invaders would be met if every legion marched, and every talent raised one, to where it
/// saves the most. It does not depend on where in their regions the legions now stand.
class Defence {
 public:
  Defence(const Setup& setup, const State& state, Weights weights, int purse);

  /// The same, once a province has been taken at no cost.
  [[nodiscard]] Defence with(Province conquest, const Stakes& stakes) const;

  /// What the invaders would cost, as a weight.
  [[nodiscard]] int harm() const { return margins_.harm / sure; }
  /// The chance that they would take a province.
  [[nodiscard]] int fall(Province at) const { return std::min(margins_.falls[at], sure); }
  /// What one legion more or fewer in some Roman provinces would matter, as a weight.
  [[nodiscard]] int need(Provinces provinces) const;
  /// What it took to plan.
  [[nodiscard]] Work work() const { return work_; }

 private:
  void reckon(const Stakes& stakes, const Inroads& inroads);
  void post_reserves(const Stakes& stakes, const Inroads& inroads);
  void regroup(const Stakes& stakes, const Inroads& inroads);

  const Setup* setup_;
  Weights weights_;
  State state_;
  int purse_;
  Margins margins_;
  Work work_ = 0;
};

}  // namespace acies::empire
