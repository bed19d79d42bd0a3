// The shipped scenarios as a list of words, for which no system's code is run.
#pragma once

#include <vector>

#include "core/game/scenario.hpp"

namespace acies {

/// What each of `shipped_scenarios` says of itself, in the same order, but without its sides.
std::vector<ScenarioInfo> shipped_listing();

}  // namespace acies
