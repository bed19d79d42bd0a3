// How a section card's orders are shared among the left, centre and right (CH-3, TR-14, BR-28).
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// Where an order to a piece of the active side may come from.
Sections sections_of(const Battle& battle, PieceId piece);
/// Where a card gives orders, or looks for its leader.
Sections sections_of(Card card);

/// Why this turn's section card has no order for `piece`.
Bar section_bar(const Battle& battle, PieceId piece);
/// Why this turn's card cannot call up a reserve.
Bar reserve_bar(const Battle& battle, PieceId unit);
/// Whether an ordered reserve may enter at `place`, given the turn's other orders (BR-28).
bool within_sections(const Battle& battle, PieceId reserve, Place place);

}  // namespace acies::cards
