// The sums of a campaign. The dice, the offers and the computer player all use these, and none
// reads what is in a cup. Each adds its terms to `why`, if that is given.
#pragma once

#include "core/game/telling.hpp"
#include "core/rules/governor/action.hpp"
#include "core/rules/governor/setup.hpp"

namespace acies::governor {

/// A die plus `bonus` must exceed `target` (LN-1).
struct Test {
  int bonus = 0;
  int target = 0;
  bool one_fails = false;

  /// How many faces pass. They are the highest.
  [[nodiscard]] int faces() const;
  [[nodiscard]] bool passes(int die) const { return die > line::die_faces - faces(); }
};

/// GV-17.
Test suppression(const State& state, Legion legion, Chit unit, Reasons* why = nullptr);
/// GV-21.
Test negotiation(const State& state, Space box, int bribe, Reasons* why = nullptr);
/// GV-30.
Test deterrence(Chit unit, Reasons* why = nullptr);
/// GV-34. The boxes that must roll.
Spaces raided(const State& state);
Test raid(const State& state, Space box, Reasons* why = nullptr);
/// GV-35.
Spaces calming(const State& state);
Test calm(const State& state, Space box, Reasons* why = nullptr);

/// GV-26.
int hostile_draws(const Numbers& numbers, int total);
/// GV-32. `Space::none` if there is no feud.
Space rival_of(const State& state, Space box);
/// The lowest-numbered of the fullest boxes, or `Space::none` if all are quiet.
Space fullest(const State& state, Spaces among);

/// GV-36.
int unrest(const Setup& setup, const State& state);
/// GV-38.
int taxes(const Numbers& numbers, const State& state, Reasons* why = nullptr);
/// GV-40: where a town could be begun or finished, if the tribe were quiet.
Spaces building_sites(const State& state);
/// GV-41, without the coins.
int deeds(const State& state, Reasons* why = nullptr);
/// By how much this year's demand would be beaten, if the map stayed as it is and every coin bought
/// points.
int margin(const Setup& setup, const State& state);

/// GV-14.
struct Price {
  int actions = 0;  ///< From those in hand.
  int bought = 0;   ///< Actions, at a coin each.
  int coins = 0;    ///< Those included.
};
Price price_of(const State& state, int actions, int bribe = 0);
void deduct(State& state, const Price& price);

struct Passage {
  Cup from;
  Cup to;
  RuleId rule;
  std::string_view cause;  ///< Opens a sentence.
};
const Passage& passage_of(Shift shift);
/// GV-15: the shifts of an action other than a battle.
ShortList<Shift, 2> shifts_of(Verb verb, bool with_agricola);

/// LN-3, for `party` once it has moved to `box`.
line::Terms terms_of(const State& state, line::Cause cause, Space box, Legions party);
line::Unit battle_unit(Legion legion, Member member);

/// Calls `visit` with each unit of `party` in the order of `terms_of`, strongest cohorts first.
template <typename Visit>
void for_each_unit(const State& state, Legions party, const Visit& visit) {
  for (const Legion legion : party) {
    const Force force = state.legions[legion];
    for (int rank = top_rank; rank >= 1; --rank) {
      for (int left = force.of_rank(rank); left > 0; --left) visit(legion, cohort(rank));
    }
    for (const Chit unit : force.auxiliaries) visit(legion, auxiliary(unit));
  }
}

}  // namespace acies::governor
