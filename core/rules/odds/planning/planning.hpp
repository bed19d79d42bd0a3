// Moving by hand, and the choice of table moves that is listed for computer players.
#pragma once

#include <vector>

#include "core/game/plan.hpp"
#include "core/rules/odds/battle.hpp"

namespace acies::odds {

/// As `Game::plan`.
Plan plan_of(const Battle& battle, const Wish& wish);
/// As `Game::regions`.
std::vector<Region> regions_of(const Battle& battle, PieceId piece);
/// Adds useful orders for the unit in hand on a table: all legal, none twice, at most 400, and
/// mirrored in a mirrored position. It allocates nothing.
void list_table_moves(const Battle& battle, PieceId unit, ActionList& actions);

}  // namespace acies::odds
