// How many dice a unit rolls, and which faces count (CH-23, CH-24).
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// CH-7.
bool fresh(const Battle& battle, PieceId unit);

/// From where `attacker` comes at the unit `defender` in close combat (TR-27).
Aspect aspect_of(const Battle& battle, PieceId attacker, PieceId defender);

/// The dice of an attack, a battle back, a first strike, a shot or a skirmish.
int dice_for(const Battle& battle, Purpose purpose, PieceId roller, PieceId target, Reasons* why);
/// The dice that `unit` rolls at a leader who flees through it (CH-42).
int escape_dice(const Battle& battle, PieceId unit, Reasons* why);
/// The dice of pila thrown at `target` (TR-29).
int pilum_dice(const Battle& battle, PieceId target, Reasons* why);

/// A roll ready to be made. `why` gains what changes the usual hits.
Roll prepare_roll(const Battle& battle, Purpose purpose, PieceId roller, PieceId target, int dice,
                  Reasons* why);
/// Counts one die of `roll`.
Die::Effect count_die(Roll& roll, Face face);

/// How many flags `unit` may ignore from one roll (CH-33).
int steadiness(const Battle& battle, Purpose purpose, PieceId roller, PieceId unit, Reasons* why);
/// How far `unit` retreats for each flag that `roller` inflicts.
int retreat_per_flag(const Battle& battle, PieceId roller, PieceId unit, Reasons* why);

constexpr bool close_combat(Purpose purpose) {
  return purpose == Purpose::attack || purpose == Purpose::battle_back ||
         purpose == Purpose::first_strike;
}

constexpr Purpose purpose_of(Verb verb) {
  if (verb == Verb::fire) {
    return Purpose::fire;
  }
  return verb == Verb::skirmish ? Purpose::skirmish : Purpose::attack;
}

}  // namespace acies::cards
