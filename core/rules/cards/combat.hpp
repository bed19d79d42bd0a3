// The one combat procedure: declaring, answering, battling back and momentum (CH-26 to CH-38).
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

void declare(Battle& battle, Verb verb, PieceId target, Events* events);

// The defender's answer.

Bar evade_bar(const Battle& battle, PieceId defender, PieceId attacker);
/// Whether, for all that is public, the defender might strike first.
bool might_strike_first(const Battle& battle);
Bar strike_first_bar(const Battle& battle);
void answer(Battle& battle, Verb verb, Events* events);

/// Whether the unit of the `pilum` step in hand may throw (TR-29, TR-30).
bool may_throw(const Battle& battle);
void throw_pila(Battle& battle, Events* events);

// Steps that need no choice.

void make_attack(Battle& battle, Events* events);
void battle_back(Battle& battle, Events* events);
void close_fight(Battle& battle, Events* events);

// Momentum.

void extra_hexes(const Battle& battle, PieceId unit, Routes& routes);
/// The route of the `advance` step in hand.
Route advance_route(const Battle& battle);
void advance(Battle& battle, Events* events);
void ride_on(Battle& battle, Place to, Events* events);
/// Whether the unit of the momentum or `second_shot` step in hand has another fight in it.
bool may_battle_again(const Battle& battle);

}  // namespace acies::cards
