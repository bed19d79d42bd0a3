// The troops and armies of an odds scenario, and the checks on where they stand.
#pragma once

#include <string>
#include <vector>

#include "core/rules/odds/battle.hpp"
#include "core/scenario/army_file.hpp"

namespace acies::odds {

void read_troops(const Entry& list, Setup& setup);
/// Comes after all else is read. Gives each piece's entry, in order of id.
std::vector<ListedPiece> read_armies(const Entry& table, Setup& setup);

// These two need a complete setup.

void check_places(const std::vector<ListedPiece>& pieces, const Setup& setup);
void check_armies(const Entry& table, const Setup& setup);

std::string write_troops(const Setup& setup);
std::string write_armies(const Battle& battle);

}  // namespace acies::odds
