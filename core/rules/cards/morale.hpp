// Flags and their consequences: retreats, evades, rampages and trampling (CH-29, CH-33 to CH-48).
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// How many flags of the `flags` step in hand may be ignored.
int ignorable_flags(const Battle& battle);
void take_flags(Battle& battle, int ignored, Events* events);
/// The column of the `relief` step in hand does without one: its head retreats (TR-38).
void decline_relief(Battle& battle, Events* events);

/// The ways open to the `retreat` or `evade` step in hand.
void fall_back_routes(const Battle& battle, Routes& routes);
/// Sets out on the route that `action` names.
void choose_fall_back(Battle& battle, Action action, Events* events);
/// Goes towards the place that was chosen, as far as the next marsh.
/// False if there is a choice to make first.
bool fall_back(Battle& battle, Events* events);

/// What follows the roll for elephants' flags (TR-44 to TR-46).
void settle_panic(Battle& battle, PieceId elephants, bool rampages, Events* events);
void stampede(Battle& battle, Events* events);
void rampage(Battle& battle, Events* events);
void trample(Battle& battle, Events* events);
void end_havoc(Battle& battle, Events* events);

}  // namespace acies::cards
