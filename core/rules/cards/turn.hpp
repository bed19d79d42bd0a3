// The round of a turn: playing a card, ending each step, and drawing (CH-10, CH-11, BR-29).
#pragma once

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// Deals both hands and opens the scenario's first turn.
void start_game(Battle& battle);
void play_card(Battle& battle, Card card, Events* events);
void end_phase(Battle& battle, Events* events);

Bar redraw_bar(const Battle& battle);
void start_redraw(Battle& battle, Events* events);
void discard(Battle& battle, Card card, Events* events);

/// The side of the `draw` step in hand.
Side drawing_side(const Battle& battle);
/// Ends that step or renews the deck if either is due, and says whether it did.
bool prepare_draw(Battle& battle, Events* events);
void draw(Battle& battle, Card card, Events* events);
void open_next_turn(Battle& battle, Events* events);

}  // namespace acies::cards
