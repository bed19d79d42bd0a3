// What the computer thinks things are worth, with 100 for each point of a unit's full strength.
#pragma once

namespace acies::odds::weights {

// Shares of a unit's worth, in hundredths.
inline constexpr int enemy_disorder = 35;
/// More than an enemy's, since the enemy strikes next.
inline constexpr int own_disorder = 40;

inline constexpr int leader = 250;

// How far a chance is believed, in hundredths.
inline constexpr int enemy_fire = 60;    ///< A shooter may pick another target.
inline constexpr int enemy_attack = 30;  ///< So may an attacker.
inline constexpr int own_fire = 40;      ///< A target may move first.
inline constexpr int support = 50;       ///< A friend within reach may not come.

// Standing well.
inline constexpr int neighbour = 36;  ///< For each side on which it has one.
inline constexpr int facing = 4;      ///< For each step that it looks away from the enemy.
inline constexpr int closing = 24;    ///< For each base width further off than it should be.
inline constexpr int crowding = 4;    ///< And for each that it is nearer.
inline constexpr int straying = 60;   ///< For each base width ahead of its line on the approach.
inline constexpr int dressing = 40;   ///< For each base width out of level with a friend.
inline constexpr int drifting = 60;   ///< For each base width that it goes to one side.
inline constexpr int swerving = 40;   ///< For turning, with the enemy in front.
/// For any attack, by the last turn, while the enemy is unbroken.
inline constexpr int haste = 60;
/// A move must gain more than this.
inline constexpr int fidget = 4;

}  // namespace acies::odds::weights
