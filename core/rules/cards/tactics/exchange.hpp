// A general's rough guess at what a fight is worth. Exact odds come from the rules themselves.
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// What victory is worth. Every other value is a share of it.
inline constexpr int victory_value = 1200;

/// What it costs its owner if `piece` loses `blocks`; for a leader, any number kills him.
int loss_value(const Battle& battle, PieceId piece, int blocks);

/// The blocks that `unit` would lose for want of room, were it driven back so far.
int retreat_toll(const Battle& battle, PieceId unit, int owed);

/// What the attacker expects from close combat, for each answer of the defender.
int standing_value(const Battle& battle, PieceId attacker, PieceId defender);
int evading_value(const Battle& battle, PieceId attacker, PieceId defender);
/// What `unit` expects from an attack, shot or skirmish that is met as well as it can be.
int attack_value(const Battle& battle, Verb verb, PieceId unit, PieceId target);

}  // namespace acies::cards
