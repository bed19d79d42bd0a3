// The seated player's cards, and the card in play.
#pragma once

#include <cstddef>
#include <string>

#include "web/battle/battle.hpp"
#include "web/ui/column.hpp"

namespace acies::web {

std::string card_id(std::size_t position);

/// The card under the mouse, or else the one being weighed; null if there is neither.
const CardView* previewed_card(const Ui& ui, const Battle& battle);

/// Sets the hand in as many rows as it needs. `whole` cards carry their text.
void set_hand(Column& column, Battle& battle, bool whole);

/// Draws the hand and then the card in play along `row`, and returns where they end.
float draw_hand_in_row(Ui& ui, Battle& battle, Rect row, std::size_t slots);

/// Over the map: the other side's card at full size as it is played.
void draw_played_card(Ui& ui, Battle& battle, Rect map);

}  // namespace acies::web
