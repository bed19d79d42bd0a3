// A rough forecast of a whole battle, fitted to battles that the computer fought (README.md).
#pragma once

#include "core/rules/line/terms.hpp"

namespace acies::governor {

struct Peril {
  int dead = 0;    ///< Roman units on average, in hundredths.
  int defeat = 0;  ///< The percentage of such battles that end the campaign.
};

Peril peril_of(const line::Terms& terms);
/// With `strength`, the Attack and Defence of all who can deploy, in place of the list of units.
Peril peril_of(const line::Terms& terms, int strength);

}  // namespace acies::governor
