// What the computer governor cares for, in hundredths of a point unless a comment says otherwise.
#pragma once

namespace acies::governor::weight {

// For each scoring that is still to come.
inline constexpr int town = 170;
inline constexpr int works = 130;
inline constexpr int extra_action = 40;
inline constexpr int foothold = 50;
inline constexpr int leader = 50;
inline constexpr int veteran = 45;
inline constexpr int picked = 100;
inline constexpr int hostile = 5;

inline constexpr int coin = 40;
inline constexpr int shortfall = 250;  ///< For each point of this year's demand that is missing.
inline constexpr int rebel = 35;
inline constexpr int southern_rebel = 30;
inline constexpr int calm_region = 150;  ///< For each point that it would earn.
inline constexpr int raid = 350;
inline constexpr int cohort = 150;
inline constexpr int recruit = 40;  ///< On top, for a legion that could build a fort.
inline constexpr int thin_legion = 150;
inline constexpr int auxiliary = 12;  ///< For each point of Attack and Defence.
inline constexpr int exposure = 30;   ///< For a legion that could be ambushed.
inline constexpr int stir = 20;       ///< For one more reaction of the tribes.

// The march on Calgacus, in the last two years.
inline constexpr int calgacus = 2500;
inline constexpr int distance = 200;  ///< For each move that a legion has still to make.

// Battles.
inline constexpr int deaths = 20;    ///< Hundredths of a unit for each warband.
inline constexpr int surprise = 15;  ///< On top, without the initiative.
inline constexpr int death = 130;
inline constexpr int disaster = 4000;

}  // namespace acies::governor::weight
