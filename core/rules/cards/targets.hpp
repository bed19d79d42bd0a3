// Which units may battle, and against whom (CH-12, CH-26, CH-28, BR-23).
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// Why `unit` may not attack, fire or skirmish at `target`, were it the unit's turn to battle.
Bar target_bar(const Battle& battle, Verb verb, PieceId unit, PieceId target);
/// Adds every such action to `actions`.
void list_targets(const Battle& battle, PieceId unit, ActionList& actions);
bool has_target(const Battle& battle, PieceId unit);
/// The way of fighting `target` that a player most likely means.
Verb likely_verb(const Battle& battle, PieceId unit, PieceId target);

/// Why `unit` cannot be the next to battle.
Bar fighter_bar(const Battle& battle, PieceId unit);
PieceSet fighters(const Battle& battle);
/// Two of those at most.
PieceSet first_fighters(const Battle& battle);
/// Whether a warband that charged has yet to attack, and can (CH-8).
bool charge_is_owed(const Battle& battle);

}  // namespace acies::cards
