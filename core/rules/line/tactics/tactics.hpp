// How to fight a battle well. `score` is declared in `line.hpp`.
#pragma once

#include "core/rules/line/battle.hpp"

namespace acies::line {

/// The display with the Romans drawn up well, wherever they stand now. It is always legal.
Layout sensible_deployment(const Battle& battle);

}  // namespace acies::line
