// Ordered moves (CH-20 to CH-22, TR-18 to TR-23).
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// Of a weave (TR-20).
inline constexpr int most_legs = 4;

/// How far an ordered piece may still go under this turn's card.
Pace pace_of(const Battle& battle, PieceId piece);
/// What the card has against a route that the board allows: a charge or an arrival too many.
Bar route_bar(const Battle& battle, PieceId piece, const Route& route);
/// The moves open to an ordered piece in this step; on the table, a useful choice of them.
void ordered_moves(const Battle& battle, PieceId piece, Routes& routes);
/// The same as actions, for an empty list.
void list_ordered_moves(const Battle& battle, PieceId piece, ActionList& actions);
/// The move that `action` asks of it, listed or not, or why it is refused.
Way ordered_move(const Battle& battle, PieceId piece, Action action);
/// Why `piece` cannot move in this step.
Bar mover_bar(const Battle& battle, PieceId piece);
PieceSet movers(const Battle& battle);
/// Two of those at most.
PieceSet first_movers(const Battle& battle);

/// Puts the piece at the end of one of its moves, and notes what that costs it.
void step_along(Battle& battle, PieceId piece, const Route& route, Events* events = nullptr);
/// Moves the piece in hand, and puts it down unless it weaves on.
void make_ordered_move(Battle& battle, Action action, Events* events);
/// Leaves no piece in hand. A weave ends where it is.
void put_down(Battle& battle);

/// The route of `routes` that ends at `to`, or null.
const Route* route_to(const Routes& routes, Place to);
/// Starts the roll for a marsh that `piece` has just entered, if it has (CH-51).
void risk_marsh(Battle& battle, PieceId piece, Events* events);

}  // namespace acies::cards
