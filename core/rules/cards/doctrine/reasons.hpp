// The one line that goes with a hint.
#pragma once

#include <span>
#include <string>

#include "core/rules/cards/battle.hpp"

namespace acies::cards::doctrine {

/// As `Game::reason`.
std::string reason_for(const Battle& battle, std::span<const Action> plan);

}  // namespace acies::cards::doctrine
