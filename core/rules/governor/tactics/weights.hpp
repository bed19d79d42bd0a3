// What the computer governor cares for. A point in hand counts 100. The weights were tuned by play,
// and make up for looking only one action ahead, so they are not what the things would score.
#pragma once

namespace acies::governor::weight {

// For each scoring that is still to come.
inline constexpr int town = 350;
inline constexpr int works = 105;
inline constexpr int extra_action = 35;
inline constexpr int foothold = 55;
inline constexpr int leader = 175;
inline constexpr int veteran = 30;
inline constexpr int picked = 100;
inline constexpr int hostile = 6;
inline constexpr int thrift = 7;  ///< For each coin, up to `purse` of them.
inline constexpr int purse = 6;

// The province.
inline constexpr int shortfall = 130;  ///< For each point of this year's demand that is missing.
inline constexpr int rebel = 40;
inline constexpr int southern_rebel = 35;  ///< On top.
inline constexpr int far_north = 50;       ///< The percentage of `rebel` let off in Caledonia.
inline constexpr int calm_region = 90;     ///< For each point that it would earn.
inline constexpr int raid_on_fort = 350;
inline constexpr int raid_on_town = 700;

// The army.
inline constexpr int cohort = 85;
inline constexpr int recruit = 28;  ///< On top, for a legion that could build a fort.
inline constexpr int thin_legion = 75;
inline constexpr int auxiliary = 14;       ///< For each point of Attack and Defence above 3.
inline constexpr int late_auxiliary = 32;  ///< Likewise, in the last three years.
inline constexpr int exposure = 20;        ///< For a legion that could be ambushed.
inline constexpr int reach = 2;            ///< For each space in a legion's reach.

// An action.
inline constexpr int effort = 2;   ///< The least that it must gain.
inline constexpr int draw = 23;    ///< For each hostile draw that it may bring.
inline constexpr int action = 18;  ///< For each further legion in a battle.

// A battle.
inline constexpr int death = 170;
inline constexpr int death_each_year = 15;  ///< On top, for each scoring still to come.
inline constexpr int disaster = 8700;

// Calgacus still in the field, in the last year but one and in the last.
inline constexpr int calgacus = 1650;
inline constexpr int last_chance = 19000;
// Each move that a legion must make to reach him, in each of the last three years.
inline constexpr int approach = 50;
inline constexpr int distance = 430;
inline constexpr int last_distance = 740;

}  // namespace acies::governor::weight
