// The worth of a move, with the turn or the charge that could follow it.
#pragma once

#include "core/rules/odds/action.hpp"
#include "core/rules/odds/battle.hpp"

namespace acies::odds {

/// To be set against `position_value` where the unit stands. The order must be legal for it.
int move_value(const Battle& battle, PieceId unit, Action order);
/// Whether any listed move is better than staying.
bool wants_to_move(const Battle& battle, PieceId unit);

}  // namespace acies::odds
