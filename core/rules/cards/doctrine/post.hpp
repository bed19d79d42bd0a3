// A unit as a general sees it, where it stands or where it might go.
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards::doctrine {

/// The most dice that the ground allows in close combat.
struct Cover {
  int outward = 99;  ///< To a unit that stands on it.
  int inward = 99;   ///< Against that unit.
};

struct Post {
  PieceId unit = PieceId::none;
  const Muster* muster = nullptr;
  int blocks = 0;
  int dice = 0;       ///< In attack, before the ground and the card.
  int back_dice = 0;  ///< In reply.
  int block_worth = 0;
  int kill_worth = 0;  ///< Of losing the unit, over that of its blocks.
  bool fresh = false;
  bool led = false;
  bool in_column = false;  ///< A flag from the front then brings relief.

  // These depend on the place.
  Pose pose;
  Cover cover;
  PieceSet friends;   ///< Alongside.
  PieceSet near;      ///< On the table, the units that may be in its way.
  PieceSet strikers;  ///< The enemies that are near enough to attack it next turn.
  PieceSet shooters;  ///< Those that have it in range.
  PieceSet prey;      ///< Those that it is near enough to attack next turn.
  PieceSet marks;     ///< Those in its range.
  PieceSet vicinity;  ///< On the table, the units that could be any of those after one move.
  PieceId nearest = PieceId::none;
  PieceId quarry = PieceId::none;  ///< The enemy that it makes for, who should be one that stands.
  int to_go = 0;                   ///< To where it would like to fight, in hundredths of a hex.
  int steady = 0;                  ///< The flags that it may ignore.
  int toll = 0;                    ///< The blocks that another flag would cost it.
  bool hemmed = false;             ///< It has no room to fall back at all.
  bool guided = false;             ///< A leader is with it or beside it.
  bool afloat = false;

  [[nodiscard]] const Troop& troop() const { return muster->troop; }
  /// Light foot whose job is to cover the line and then to get out of its way.
  [[nodiscard]] bool screens() const {
    return troop().light_foot() && troop().evades == Evades::all;
  }
};

}  // namespace acies::cards::doctrine
