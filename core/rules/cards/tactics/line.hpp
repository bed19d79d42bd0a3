// What a unit's facing and its place in the line are worth. On hexes they are worth nothing.
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// Whether the unit is light foot whose job is to cover the line, and then to get out of its way.
bool screens(const Battle& battle, PieceId unit);
/// The friends beside whom `unit` stood when the card was played, and who could still come level.
PieceSet followers(const Battle& battle, PieceId unit);
/// Facing the enemy, dressed with its `neighbours`, linked to its command and poised on a flank.
int posture_value(const Battle& battle, PieceId unit, PieceSet neighbours);
/// What an attack on `target` gains from friends who can strike it too.
int ganging_value(const Battle& battle, PieceId unit, PieceId target);
/// Whether the card has a battle for `unit`, when those already at grips have had theirs.
bool has_battle_to_spare(const Battle& battle, PieceId unit);

}  // namespace acies::cards
