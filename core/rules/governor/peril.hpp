// A rough forecast of a whole battle, fitted to battles that the computer fought (README.md).
#pragma once

#include "core/rules/line/terms.hpp"

namespace acies::governor {

struct Peril {
  int dead = 0;    ///< Roman units on average, in hundredths.
  int defeat = 0;  ///< The percentage of such battles that end the campaign.
};

Peril peril_of(const line::Terms& terms);

}  // namespace acies::governor
