// Who acts, what they may do, and running on to the next real choice.
#pragma once

#include "core/game/event.hpp"
#include "core/rules/odds/action.hpp"
#include "core/rules/odds/battle.hpp"

namespace acies::odds {

Side side_to_act(const Battle& battle);

/// Why a unit of the side to act cannot move, shoot or attack, whichever this phase is for.
Bar unit_bar(const Battle& battle, PieceId unit);
/// The units that `unit_bar` passes, the one in hand included.
PieceSet ready_units(const Battle& battle);
/// Those that can be picked instead of the piece in hand, or that the leader in hand can join.
PieceSet selectable(const Battle& battle);
/// The enemies near enough that a unit might shoot at or attack them, whichever this phase is for.
PieceSet likely_targets(const Battle& battle, PieceId unit);

/// The actions of the piece in hand come first, then `select`, then `done`.
void list_actions(const Battle& battle, ActionList& actions);
Bar refusal_of(const Battle& battle, Action action);
Bar refusal_of_tap(const Battle& battle, Place place);

/// Applies a legal action, and then every step that needs no die and no choice.
void act(Battle& battle, Action action, Events* events);
void settle(Battle& battle, Events* events);

}  // namespace acies::odds
