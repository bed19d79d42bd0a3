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

// Steps that need no choice.

void make_attack(Battle& battle, Events* events);
void battle_back(Battle& battle, Events* events);
void close_fight(Battle& battle, Events* events);

// Momentum.

void extra_hexes(const Battle& battle, PieceId unit, Routes& routes);
void advance(Battle& battle, Events* events);
void ride_on(Battle& battle, Place to, Events* events);
/// Whether the unit of the momentum or `second_shot` step in hand has another fight in it.
bool may_battle_again(const Battle& battle);

}  // namespace acies::cards
