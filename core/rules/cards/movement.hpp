// Ordered moves (CH-20 to CH-22).
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// The moves open to an ordered piece in this step.
void ordered_moves(const Battle& battle, PieceId piece, Routes& routes);
/// Why `piece` cannot move in this step.
Bar mover_bar(const Battle& battle, PieceId piece);
PieceSet movers(const Battle& battle);
/// Why `to` is not among the piece's moves.
Refusal move_refusal(const Battle& battle, PieceId piece, Place to);

/// Puts the piece at the end of a route from `ordered_moves`, and notes what that costs it.
void step_along(Battle& battle, PieceId piece, const Route& route);
void make_ordered_move(Battle& battle, PieceId piece, Place to, Events* events);

/// The route of `routes` that ends at `to`, or null.
const Route* route_to(const Routes& routes, Place to);
/// Starts the roll for a marsh that `piece` has just entered, if it has (CH-51).
void risk_marsh(Battle& battle, PieceId piece, Events* events);

}  // namespace acies::cards
