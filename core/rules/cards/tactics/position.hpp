// How well a piece is placed, and how much better an order could make it.
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// Near the enemy, beside friends and out of danger, for a piece on the board.
int place_value(const Battle& battle, PieceId piece);
/// What an attack, shot or skirmish is worth, with the help that friends can give.
int fight_value(const Battle& battle, Verb verb, PieceId unit, PieceId target);
/// The value of the unit's best attack from where it stands, or 0 if it would rather make none.
int best_attack(const Battle& battle, PieceId unit);

/// An ordered piece, whose moves are weighed against staying where it is.
class Mover {
 public:
  Mover(const Battle& battle, PieceId piece);

  /// What it gains by taking `route`, its attack included.
  [[nodiscard]] int gain(const Route& route) const;

 private:
  const Battle* battle_;
  PieceId piece_;
  bool has_battle_;
  int staying_;
};

/// The most that it can gain by moving, or 0. On the table it weighs only the chief moves.
int best_move_gain(const Battle& battle, PieceId piece);

/// What an order is worth to one piece.
struct Use {
  int march = 0;  ///< If the card has no battle for it.
  int fight = 0;  ///< What a battle adds.
};

/// `battle` is at the step for moves, and `piece` has its order.
Use use_of(const Battle& battle, PieceId piece);

}  // namespace acies::cards
