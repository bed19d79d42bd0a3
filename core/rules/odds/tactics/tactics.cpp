#include "core/rules/odds/tactics/tactics.hpp"

#include "core/rules/odds/action.hpp"
#include "core/rules/odds/turn.hpp"

namespace acies::odds {

int score_of(const Battle& /*battle*/, Action action) {
  return verb_of(action) == Verb::done ? 0 : verb_of(action) == Verb::select ? 1 : 2;
}

int standing_of(const Battle& battle, Side side) {
  const Side winner = winner_of(battle);
  const int lead = winner == Side::nobody ? 0 : winner == side ? 1000 : -1000;
  return battle.phase == Phase::over ? lead : lead / 2;
}

}  // namespace acies::odds
