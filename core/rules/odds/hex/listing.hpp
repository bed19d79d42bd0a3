// The moves on hexes that `Game::legal` lists.
#pragma once

#include "core/rules/odds/battle.hpp"

namespace acies::odds {

/// Adds a move to each of `Reach::hexes`, in that order, without finding the ways there.
void list_hexes(const Battle& battle, PieceId unit, ActionList& actions);
/// Adds the turns on the spot that a unit can afford.
void list_faces(const Battle& battle, PieceId unit, ActionList& actions);

}  // namespace acies::odds
