// What a card and its orders are worth.
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// Ending a step scores this, so that anything with no gain at all is left undone.
inline constexpr int rest_value = 1;

int card_value(const Battle& battle, Card card);
/// For the order that covers `piece`.
int order_score(const Battle& battle, PieceId piece);
int rally_value(const Battle& battle, PieceId unit);

}  // namespace acies::cards
