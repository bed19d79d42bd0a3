// How well a unit of the active side is placed, on either board.
#pragma once

#include "core/rules/odds/battle.hpp"

namespace acies::odds {

/// What a unit could do from where it stands, less what could be done to it there.
int position_value(const Battle& battle, PieceId unit);
/// What a unit stands to lose to attacks in the enemy's next turn.
int exposure(const Battle& battle, PieceId unit);
/// The hits that a unit can expect from the coming fire, in hundredths.
int expected_hits(const Battle& battle, PieceId unit);
/// Whether the nearest enemy is in front of a unit.
bool faces_enemy(const Battle& battle, PieceId unit);
/// Whether a unit has an enemy to attack.
bool is_engaged(const Battle& battle, PieceId unit);
/// The distance to the nearest enemy, with a hex as wide as a base.
int enemy_distance(const Battle& battle, PieceId unit);

}  // namespace acies::odds
