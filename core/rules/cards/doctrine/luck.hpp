// How kind a die has been.
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards::doctrine {

/// As `Assessor::luck`. A card counts for nothing.
int luck_of(const Battle& battle, std::uint8_t value);

}  // namespace acies::cards::doctrine
