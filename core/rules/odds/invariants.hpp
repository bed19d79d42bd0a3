// What must hold in every state.
#pragma once

#include <optional>
#include <string>

#include "core/rules/odds/battle.hpp"

namespace acies::odds {

/// The first thing that is wrong, if anything is.
std::optional<std::string> find_flaw(const Battle& battle);

}  // namespace acies::odds
