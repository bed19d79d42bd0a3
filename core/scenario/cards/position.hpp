// The `[position]` table: how far a battle has got, apart from where the pieces stand.
#pragma once

#include <string>

#include "core/rules/cards/battle.hpp"
#include "core/scenario/entry.hpp"

namespace acies::cards {

/// The sides and the switches must have been read. Without the table, the battle is yet to begin.
void read_position(const Entry& table, Setup& setup);
std::string write_position(const Battle& battle);

}  // namespace acies::cards
