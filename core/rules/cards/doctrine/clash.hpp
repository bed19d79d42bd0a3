// What a fight is likely to cost each side, from tables. Exact odds come from the rules themselves.
#pragma once

#include "core/rules/cards/doctrine/survey.hpp"

namespace acies::cards::doctrine {

/// Chances are out of this.
inline constexpr int sure = 1024;
/// A die's chance to hit is counted in these parts.
inline constexpr int die_parts = 36;
inline constexpr int face = die_parts / 6;

/// Both are times `sure`.
struct Losses {
  std::int16_t blocks = 0;
  std::int16_t all = 0;  ///< The chance of losing every block.
};

/// What so many dice do to so many blocks, if each hits at `rate`.
Losses losses(int dice, int rate, int blocks);

/// The dice of both sides in close combat.
struct Terms {
  int dice = 0;
  int back_dice = 0;
  Aspect aspect = Aspect::front;
};

struct Clash {
  int harm = 0;   ///< What the attacker gains, if the defender stands.
  int reply = 0;  ///< What he loses.
  int kills = 0;  ///< His chance of destroying the unit.
  int chase = 0;  ///< What he gains if it evades.
  bool evades = false;

  [[nodiscard]] int standing() const { return harm - reply; }
  /// When the defender answers as well as he can.
  [[nodiscard]] int value() const { return evades ? chase : standing(); }
};

/// A guess, for an attack that is not yet at hand. `extra` dice come from the card.
Terms likely_terms(const Post& from, const Post& to, Onset onset, int extra = 0);
/// The rules' own count, for two units where they stand.
Terms exact_terms(const Battle& battle, PieceId attacker, PieceId defender);

Clash clash(const Survey& survey, const Post& from, const Post& to, Terms terms);
/// What so many dice of missiles are worth.
int volley(const Survey& survey, const Post& to, int dice);
/// What so many dice are worth against a lone leader.
int hunt(const Survey& survey, PieceId leader, int dice);

}  // namespace acies::cards::doctrine
