// What the table adds to a piece in `[army]`: its facing and traits, and room for its base.
#pragma once

#include <string>
#include <vector>

#include "core/rules/cards/battle.hpp"
#include "core/scenario/army_file.hpp"

namespace acies::cards {

/// For the unit that is about to join the muster, once its place has been read.
void read_traits(const Entry& entry, Setup& setup, Muster& muster);
/// Attaches leaders to the units that cover them, and checks every base. The setup is complete.
void lay_out_table(const std::vector<ListedPiece>& pieces, Setup& setup);

/// Keys for a piece, each after a comma.
std::string write_traits(const Battle& battle, PieceId piece);

}  // namespace acies::cards
