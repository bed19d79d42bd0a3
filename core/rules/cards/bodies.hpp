// Bodies of linked units, and how many of those that are ordered may battle (TR-15, TR-16, TR-22).
#pragma once

#include <string>

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// The units of its command that are on the table, or else the piece alone.
PieceSet command_of(const Battle& battle, PieceId piece);
/// The units that `unit` is linked to.
PieceSet links_of(const Battle& battle, PieceId unit);
/// A piece that has no command is a body by itself.
PieceSet body_of(const Battle& battle, PieceId piece);

/// How many battles an ordered unit could draw on, less those that others hold for their charges.
int battles_open(const Battle& battle, PieceId unit);
/// "3 battles left", or empty if this turn's card sets no limit.
std::string allowance_words(const Battle& battle);

}  // namespace acies::cards
