// Moving several units as one line.
#pragma once

#include "core/board/formation.hpp"
#include "core/rules/odds/battle.hpp"

namespace acies::odds {

std::vector<Stand> stands_of(const Battle& battle, PieceSet units);
/// `line` holds the wish's own piece, and only units that are free to move.
Plan plan_for_line(const Battle& battle, const Wish& wish, PieceSet line);

}  // namespace acies::odds
