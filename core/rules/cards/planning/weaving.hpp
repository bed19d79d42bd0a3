// The search for a way round obstacles, for horsemen who may move in several legs (TR-20).
#pragma once

#include "core/rules/cards/planning/steering.hpp"

namespace acies::cards {

/// The legs that bring the unit in hand nearest to `goal`, whose heading may be none. It has no
/// actions unless it does clearly better than the plain move, which ends in `plain`.
Course weave_towards(const Battle& battle, PieceId unit, Pose goal, Pose plain);

}  // namespace acies::cards
