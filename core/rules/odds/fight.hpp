// Settling a shot or an attack: its die, its hits, and all that follows from them.
#pragma once

#include <array>
#include <string_view>

#include "core/game/event.hpp"
#include "core/rules/odds/battle.hpp"

namespace acies::odds {

inline constexpr std::array<std::string_view, 6> face_names{"1", "2", "3", "4", "5", "6"};

/// The shot or attack must be legal. A die is due next.
void start_fight(Battle& battle, Purpose purpose, PieceId unit, PieceId target, Events* events);
/// The shooter, the attacker or the leader for whom the die is due.
PieceId roller(const Battle& battle);
/// Takes the die that is due, and plays on to the next one or to the end of the fight.
void roll_die(Battle& battle, int die, Events* events);

}  // namespace acies::odds
