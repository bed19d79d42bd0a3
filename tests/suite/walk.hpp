// The seeded games on which the common suite makes its checks.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/record/session.hpp"

namespace acies::tests {

/// Every shipped scenario, then every file in tests/suite/scenarios; or the one that
/// ACIES_SUITE_ONLY names.
std::vector<ScenarioPtr> suite_scenarios();

/// `count` times ACIES_SUITE_SCALE, for a longer hunt or a shorter one; at least 1.
int scaled(int count);

struct Walk {
  int games;      ///< For each scenario, before it is `scaled`.
  int every = 1;  ///< Looks at one decision in so many, and always at the end.
};

/// Plays games to their end, with random and greedy players in every pairing, and calls `look` on
/// the way. A failure is reported with a link that opens the game at that moment.
void walk(Walk plan, const std::function<void(Session&)>& look);

std::vector<Action> legal_actions(const Game& game);

/// Everything in a view, a forecast or a log, so that two can be compared.
std::string spelt_out(const View& view);
std::string spelt_out(const std::optional<Forecast>& forecast);
std::string spelt_out(const Events& events, Side viewer);

}  // namespace acies::tests
