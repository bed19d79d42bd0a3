// What shots and attacks are likely to win or cost, in the measure of `weights.hpp`.
#pragma once

#include "core/rules/odds/battle.hpp"

namespace acies::odds {

/// A unit as it would attack.
struct Attacker {
  PieceId unit = PieceId::none;
  Aspect aspect = Aspect::front;
  bool led = false;
  bool disordered = false;
};

using Attackers = ShortList<Attacker, max_pieces>;

/// Whether nobody has a turn after this one.
bool last_turn(const Battle& battle);
/// The leaders that a side still has, on the map or off it.
int living_leaders(const Battle& battle, Side side);

/// What a hit on a unit is worth to `judge`, or costs it.
int hit_value(const Battle& battle, Side judge, PieceId unit, bool disordered, bool led);
/// The chance in six that a unit would hit with a shot.
int shot_chance(const Battle& battle, PieceId unit, PieceId target);

/// Whether a unit that has not yet attacked may attack that enemy from where it stands.
bool can_attack(const Battle& battle, PieceId unit, PieceId target);
/// A unit that is in contact, as it stands.
Attacker as_attacker(const Battle& battle, PieceId unit, PieceId target);
/// The friends of `unit` that can attack `target` this turn.
Attackers fellow_attackers(const Battle& battle, PieceId unit, PieceId target);

/// The value of attacks on one target in the order listed, each made only if it then pays.
/// If `committed`, the first is made regardless.
int assault_value(const Battle& battle, PieceId target, const Attackers& attackers,
                  bool committed = false);
/// What `attacker` adds to the attacks of `others`, by going first or last.
int added_value(const Battle& battle, PieceId target, Attacker attacker, const Attackers& others);

}  // namespace acies::odds
