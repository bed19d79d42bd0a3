// Making a roll one die at a time, and applying it (CH-25).
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// Against each victim (CH-47, TR-45).
inline constexpr int rampage_dice = 2;

/// Stops the game at the roll's first die. `roller` is none where no unit rolls.
void start_roll(Battle& battle, Purpose purpose, PieceId roller, PieceId target, Events* events);
/// Starts the roll for the flags that elephants have not ignored (TR-44).
void start_panic_roll(Battle& battle, PieceId elephants, int flags, Events* events);
/// Starts the roll of a card that rolls for its orders or for a rally.
void start_card_roll(Battle& battle, Purpose purpose, Events* events);
void roll_die(Battle& battle, Face face, Events* events);
/// Applies a roll whose last die has fallen, unless a veteran has yet to choose or dice are owed.
void finish_roll(Battle& battle, Events* events);
/// Takes up the `veteran` step in hand (TR-12).
void ignore_sword(Battle& battle, Events* events);

}  // namespace acies::cards
