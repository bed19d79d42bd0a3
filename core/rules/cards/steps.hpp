// The game as a series of steps: who acts, what is open to them, and what then happens by itself.
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

Side side_to_act(const Battle& battle);
/// Replaces `actions` with the choices of the player who is to act.
void list_actions(const Battle& battle, ActionList& actions);
/// Carries out a legal action, and nothing after it.
void act(Battle& battle, Action action, Events* events);
/// Runs on to the next die, card or real choice.
void settle(Battle& battle, Events* events);
/// The same for the roll and the tasks in hand alone. True if none is left and the turn goes on.
bool settle_tasks(Battle& battle, Events* events);

/// Whether the step in hand is kept, even with one choice, so as not to betray the defender's hand.
bool guarded(const Battle& battle);

}  // namespace acies::cards
