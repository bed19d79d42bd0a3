// Learning a judgement from games that have been played.
#pragma once

#include <span>

#include "tools/tune/annals.hpp"
#include "tools/tune/pupil.hpp"

namespace acies::tune {

/// Goes through the games so many times. Each position is taught the worth of those that followed
/// it, the nearer the more, less the luck that came between (temporal-difference learning). It
/// prints its error to the standard error as it goes.
void study(Pupil& pupil, std::span<const Annal> annals, int passes);

}  // namespace acies::tune
