// What the screen says and offers in a game that is played by sending links.
#pragma once

#include <string>

#include "web/battle/battle.hpp"
#include "web/ui/sheet.hpp"

namespace acies::web {

/// The gold button that hands the game to the other player.
Button send_button(Battle& battle);
/// The dock, while it is the other player's turn.
Words waiting_words(const Match& match);
void add_waiting_buttons(Battle& battle, Buttons& buttons);

/// For the opening card: whose turn it is, who reacts, and that it runs on trust.
void set_link_terms(Column& column, const Battle& battle);
/// The label of that card's gold button.
std::string link_opening_label(const Battle& battle);

/// How the computer is to react for this player in the other's turn.
Sheet answers_sheet(Battle& battle);

}  // namespace acies::web
