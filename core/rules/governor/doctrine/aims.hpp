// What a governor's doctrine cares for. A point counts 100. The defaults were tuned by play, and
// make up for looking only one action ahead, so they are not what the things would score.
#pragma once

#include "core/rules/line/doctrine/doctrine.hpp"

namespace acies::governor {

/// "A year" is each year that follows this one.
struct Aims {
  line::Drill drill{.body = 2040,
                    .attack = 803,
                    .defence = 577,
                    .wound = 757,
                    .punch = 1080,
                    .exposure = 0,
                    .wall_attack = 96,
                    .wall_defence = 7};

  // In a battle, on the scale of `line::Drill`.
  int keep_picked = 2663;   ///< The life of a rank 3 cohort, a year and this one.
  int keep_veteran = 3408;  ///< Of rank 2, a year.
  int keep_recruit = 4912;  ///< Of rank 1.
  int blooding = 1344;      ///< The percentage of a promotion's worth that draws a cohort forward.
  int sacrifice = 49;       ///< The percentage of all those that still counts against Calgacus.

  // Points and coins.
  int urgency = 100;    ///< On top for a point of this year, if the demand is in doubt.
  int thrift = 11;      ///< For a coin, a year.
  int dear_coin = 383;  ///< On top, if it is wanted for a town.

  // The price of acting.
  int action = 53;
  int draw = 15;     ///< For each hostile draw that it may bring,
  int hunger = 19;   ///< less this for each cohort that waits for a battle to be promoted.
  int hostile = 75;  ///< For a chit in the Hostile cup, before the last year.

  // The tribes.
  int rebel = 12;      ///< For a unit on the map,
  int rebel_year = 2;  ///< and a year.
  int south = 223;     ///< On top, in the South.
  int north = 20;      ///< The percentage of it that counts in the North,
  int far_north = 0;   ///< and in Caledonia.
  int quiet = 261;     ///< The percentage of a quiet region's points.
  int unheld = 129;    ///< For a quiet region that has no fort.
  int mend = 5;        ///< The percentage chance that a later action clears a lone unit,
  int mend_host = 33;  ///< or two or more.
  int raid = 1092;     ///< For a fort or town that is sacked.
  int delay = 415;     ///< For a town whose building is held up.
  int leader = 610;    ///< For beating one, a year and this one.

  // Forts and towns.
  int extra_action = 16;   ///< A year.
  int welsh_fort = 83;     ///< For the first in Wales, a year,
  int northern_fort = 76;  ///< and in the North.
  int road = 112;          ///< For a fort on the roads,
  int north_road = 52;     ///< and on top if it leads towards Caledonia.
  int site = 49;           ///< For a fort, for each unit of the tribe that it may overawe.
  int town = 103;          ///< For a year's work on one, a year.

  // Battles.
  int picked = 62;     ///< For a promotion to rank 3, a year.
  int seasoned = 88;   ///< On top, until Calgacus is beaten.
  int veteran = 64;    ///< For one to rank 2, a year.
  int company = 42;    ///< Against each further legion.
  int death = 0;       ///< For a unit lost,
  int death_year = 8;  ///< and a year.
  int disaster = 135;  ///< For each chance in 100 of losing the game.

  // Where the legions stand.
  int foresight = 4;  ///< The percentage of a task's worth that lies in having it within reach.
  int hunt = 13;      ///< Likewise of a leader's, for each legion.
  int roam = 8;       ///< For each space in a legion's reach.

  // The army.
  int cohort = 92;
  int thin = 534;            ///< Against a legion of one cohort, and a quarter for two.
  int mass = 5;              ///< For the square of a legion's units.
  int hopeful = 24;          ///< For a legion with a rank 2 cohort to promote.
  int steel = 50;            ///< For one with a rank 3 cohort, to suppress with.
  int auxiliary = 213;       ///< For one of 2-4, and a quarter for each point more or less.
  int late_auxiliary = 290;  ///< Likewise, in the last three years before Calgacus is beaten.

  // Calgacus.
  int calgacus = -1200;  ///< For beating him before the last year, at the cost of picked men.
  int approach = 103;    ///< For each march still needed to reach him, in the last year but one,
  int drive = 765;       ///< and in the last.
};

}  // namespace acies::governor
