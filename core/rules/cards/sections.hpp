// How a section card's orders are shared among the left, centre and right (CH-3, TR-14, BR-28).
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// Where an order to a piece of the active side may come from.
Sections sections_of(const Battle& battle, PieceId piece);
/// Where a card gives orders, or looks for its leader.
Sections sections_of(Card card);

/// Leaves the pieces for which this turn's section card has an order.
void sift_sections(const Battle& battle, Sieve& pieces);
/// Drops the reserves if this turn's card cannot call any up.
void sift_reserves(const Battle& battle, Sieve& pieces);
/// Whether an ordered reserve may enter at `place`, given the turn's other orders (BR-28).
bool within_sections(const Battle& battle, PieceId reserve, Place place);

}  // namespace acies::cards
