// The parts of a turn that need no choice, and the end of the game.
#pragma once

#include <string>
#include <string_view>

#include "core/game/event.hpp"
#include "core/rules/odds/battle.hpp"

namespace acies::odds {

/// Plays what lies between this phase and the next (OD-8), or ends the game (OD-37).
void end_phase(Battle& battle, Events* events);
void announce_turn(const Battle& battle, Events* events);
void resign(Battle& battle, Side side, Events* events);

/// Carries out a march, takes its captives, and tells of it as "The archers `verb`."
void follow(Battle& battle, PieceId unit, const March& march, std::string_view verb, RuleId rule,
            Events* events);

/// The active side's units that have to flee at the start of its turn (OD-35).
PieceSet fugitives(const Battle& battle);
/// Whether a side has no unit but a camp, on the map or still to arrive.
bool swept_away(const Battle& battle, Side side);

/// What a side would score if the game ended now (OD-38).
struct Points {
  bool panic = false;
  bool strength = false;
  bool camp = false;

  [[nodiscard]] int total() const { return (panic ? 1 : 0) + (strength ? 1 : 0) + (camp ? 1 : 0); }
};

Points points_of(const Battle& battle, Side side);
/// Who would win if the game ended now; nobody in a draw.
Side winner_of(const Battle& battle);
/// Who won and why.
std::string verdict(const Battle& battle);

}  // namespace acies::odds
