// The worth of a move, with the turn or the charge that could follow it.
#pragma once

#include "core/game/school.hpp"
#include "core/rules/odds/action.hpp"
#include "core/rules/odds/battle.hpp"

namespace acies::odds {

/// How much better than staying an order is. It must be legal for the unit.
int move_gain(const Battle& battle, PieceId unit, Action order);
/// Whether any listed move is better than staying.
bool wants_to_move(const Battle& battle, PieceId unit);
/// Adds the listed moves. Those that gain most have their gain, if they gain anything; the others
/// have less, or 0.
void list_gains(const Battle& battle, PieceId unit, Choices& choices);

}  // namespace acies::odds
