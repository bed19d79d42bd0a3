// What the computer governor cares for, in hundredths of a point unless a comment says otherwise.
#pragma once

namespace acies::governor::weight {

// For each scoring that is still to come.
inline constexpr int town = 410;
inline constexpr int works = 102;
inline constexpr int extra_action = 33;
inline constexpr int foothold = 73;
inline constexpr int leader = 69;
inline constexpr int veteran = 39;
inline constexpr int picked = 133;
inline constexpr int hostile = 6;

inline constexpr int thrift = 61;  ///< For ten coins.

inline constexpr int shortfall = 202;  ///< For each point of this year's demand that is missing.
inline constexpr int rebel = 61;
inline constexpr int southern_rebel = 47;
inline constexpr int calm_region = 106;  ///< For each point that it would earn.
inline constexpr int far_north = 33;  ///< The percentage of `rebel` that is let off in Caledonia.
inline constexpr int raid_on_fort = 302;
inline constexpr int raid_on_town = 595;
inline constexpr int reach = 3;  ///< For each space in a legion's reach.
inline constexpr int cohort = 114;
inline constexpr int recruit = 26;  ///< On top, for a legion that could build a fort.
inline constexpr int thin_legion = 159;
inline constexpr int auxiliary = 18;  ///< For each point of Attack and Defence.
inline constexpr int late_auxiliary = 25;
inline constexpr int exposure = 18;   ///< For a legion that could be ambushed.
inline constexpr int effort = 3;  ///< The least that an action must gain.
inline constexpr int draw = 33;  ///< For each hostile draw that it may bring.
inline constexpr int action = 44;  ///< For each further action that a battle takes.

// The march on Calgacus, in the last three years.
inline constexpr int calgacus = 1496;
inline constexpr int last_chance = 16921;
// For each move that a legion has still to make, year by year.
inline constexpr int approach = 30;
inline constexpr int distance = 323;
inline constexpr int last_distance = 337;

// Battles.
inline constexpr int death_each_year = 30;
inline constexpr int death = 100;
inline constexpr int disaster = 5000;

}  // namespace acies::governor::weight
