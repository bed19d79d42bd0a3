// What shots and attacks are likely to win or cost, in the measure of `weights.hpp`.
#pragma once

#include <array>

#include "core/rules/odds/combat.hpp"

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

/// Attacks on one target, valued from the last to the first.
class Assault {
 public:
  /// What the attacks so far valued are worth against the target in good order, and in disorder.
  using Later = std::array<int, 2>;

  /// One attacker's part.
  struct Bout {
    std::array<Column, 2> columns;  ///< Against the target in good order, and in disorder.
    int cost;                       ///< Of a hit on the attacker.
    bool disordered;
  };

  Assault(const Battle& battle, PieceId target);

  [[nodiscard]] Bout bout(Attacker attacker) const;
  /// With one more attack ahead of `later`, made only if it pays, unless it is `committed`.
  [[nodiscard]] Later before(Later later, const Bout& bout, bool committed = false) const;
  [[nodiscard]] int value(Later later) const { return later[disordered_ ? 1 : 0]; }
  /// What `bout` adds to `others`, by going first or last.
  [[nodiscard]] int added(const Bout& bout, std::span<const Bout> others) const;

 private:
  const Battle& battle_;
  PieceId target_;
  Side side_;
  bool disordered_;
  std::array<int, 2> hits_;  ///< The worth of a hit on it in good order, and in disorder.
};

/// The value of attacks on one target in the order listed, each made only if it then pays.
/// If `committed`, the first is made regardless.
int assault_value(const Battle& battle, PieceId target, const Attackers& attackers,
                  bool committed = false);
/// What `attacker` adds to the attacks of `others`, by going first or last.
int added_value(const Battle& battle, PieceId target, Attacker attacker, const Attackers& others);

}  // namespace acies::odds
