// Whom a card may order, and what a rally may restore (CH-14 to CH-18).
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// What `card` would count as if the active side played it now (CH-18).
Card effect_of(const Battle& battle, Card card);
/// Makes `card` this turn's card, without touching the hand or rolling its dice.
void take_effect(Battle& battle, Card card);

inline constexpr int no_limit = static_cast<int>(max_pieces);

/// The most orders that this turn's card gives, or `no_limit` if it names no number.
int order_limit(const Battle& battle);
/// Whether this turn's card orders a connected group.
bool orders_group(const Battle& battle);
Bar order_bar(const Battle& battle, PieceId piece);
PieceSet orderable(const Battle& battle);
/// All who would share an order given to `piece`: on the table, those of its body that the card
/// names (TR-17).
PieceSet covered(const Battle& battle, PieceId piece);
void give_order(Battle& battle, PieceId piece, Events* events);
/// Tells that these pieces are ordered.
void tell_orders(const Battle& battle, PieceSet pieces, Events* events);
/// Gives every order that is left if that rules out no other, since an order obliges nothing. Says
/// whether there is then none left to give.
bool give_plain_orders(Battle& battle, Events* events);

Bar rally_bar(const Battle& battle, PieceId unit);
PieceSet ralliable(const Battle& battle);
void rally(Battle& battle, PieceId unit, Events* events);
/// Restores every block that the roll allows if there is only one way to do it.
void rally_plainly(Battle& battle, Events* events);
/// Counts one die of a roll for orders or for a rally.
Die::Effect count_gain(Battle& battle, Face face);

/// The pieces that `card` could order for the active side, before any dice.
PieceSet reach_of(const Battle& battle, Card card);

}  // namespace acies::cards
