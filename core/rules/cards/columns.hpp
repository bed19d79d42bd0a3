// Columns on the march and in a fight (TR-36 to TR-42).
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// `Battle::place`, with a wordless event for a leader who attaches and goes to the unit's centre.
void put(Battle& battle, PieceId piece, Pose to, Events* events);
/// Puts a piece at the end of a route, with its column behind it unless it falls back. The piece's
/// own event is the caller's to tell.
void travel(Battle& battle, PieceId piece, const Route& route, Events* events);

void disband(Battle& battle, PieceId head, Events* events);
/// Takes a unit out of its column, if it is in one, and closes the ranks.
void fall_out(Battle& battle, PieceId unit, Events* events);

/// Whether `unit` heads a column that may answer the flags of this roll with a relief.
bool may_be_relieved(const Battle& battle, Purpose purpose, PieceId roller, PieceId unit);
/// Sends the head of the `relief` step in hand so many places back.
void relieve(Battle& battle, int places, Events* events);

}  // namespace acies::cards
