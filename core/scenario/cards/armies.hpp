// The `[[troop]]` and `[army]` tables: a scenario's own troops, and every piece.
#pragma once

#include <string>
#include <vector>

#include "core/rules/cards/battle.hpp"
#include "core/scenario/army_file.hpp"

namespace acies::cards {

void read_troops(const Entry& list, Setup& setup);
/// Gives back each piece's entry, by id.
std::vector<ListedPiece> read_armies(const Entry& table, Setup& setup);
/// Checks each piece against the ground, the switches and the other pieces.
void check_places(const std::vector<ListedPiece>& pieces, Setup& setup);
/// The troop that a value names: one of the scenario's own, or a standard one.
std::optional<Troop> read_troop_name(const Entry& entry, const Setup& setup);

std::string write_troops(const Setup& setup);
std::string write_armies(const Battle& battle);

}  // namespace acies::cards
