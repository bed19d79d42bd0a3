// What the search player knows of a battle, alone or in a campaign.
#pragma once

#include <string>

#include "core/game/school.hpp"
#include "core/rules/line/battle.hpp"

namespace acies::line {

/// A doctrine's weights, with the tuned ones as defaults. Breaking a common warband earns 3,000.
struct Drill {
  int staff = 0;           ///< Above 0, the deployment is left to `arrange`.
  int body = 5100;         ///< What any unit is worth in a fight,
  int attack = 540;        ///< and more for each point of Attack,
  int defence = 60;        ///< and of Defence.
  int wound = 810;         ///< For turning a red warband grey, as in `Stakes`.
  int punch = 1030;        ///< For each point of Attack in a front that strikes first.
  int exposure = 29;       ///< How often, in 100, both of such a unit's enemies live to strike it.
  int wall_attack = 190;   ///< For each point of Attack in a front that is struck first,
  int wall_defence = 300;  ///< and of Defence.
};

inline constexpr std::array<Knob, sizeof(Drill) / sizeof(int)> drill_knobs{{
    {"staff", 0},
    {"body", 800},
    {"attack", 150},
    {"defence", 150},
    {"wound", 100},
    {"punch", 200},
    {"exposure", 8},
    {"wall_attack", 200},
    {"wall_defence", 200},
}};

/// What a campaign has at stake in a battle besides winning it, by a unit's rank.
struct Care {
  std::array<int, 4> life{};
  std::array<int, 4> promotion{};  ///< One for each legion (LN-31).
};

// As in `Game`.

const School& school();
Work advise(const Battle& battle, const Drill& drill, const Care& care, Choices& choices);
std::string reason(const Battle& battle, Action action);

/// The Romans' chance of winning, in thousandths.
int winning_chance(const Battle& battle);
/// The chance, in thousandths, whose log-odds are so many thousandths.
int chance_of_odds(int log_odds);

}  // namespace acies::line
