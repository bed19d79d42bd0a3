// Choosing among the table's countless moves: by hand, and for the list of legal actions.
#pragma once

#include <vector>

#include "core/game/plan.hpp"
#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// Adds a useful choice of the legal moves of an ordered unit or leader on the table, which need
/// not be in hand. None comes twice, there are 200 at most, and nothing is allocated.
void useful_moves(const Battle& battle, PieceId piece, ActionList& actions);
/// The few of those that matter most: into a fight, into line, onward and back.
void chief_moves(const Battle& battle, PieceId piece, ActionList& actions);

/// `Game::plan` and `Game::regions`. `game` is the game of `battle`. On hexes both are empty.
Plan plan_move(const Game& game, const Battle& battle, const Wish& wish);
std::vector<Region> regions_of(const Battle& battle, PieceId piece);

}  // namespace acies::cards
