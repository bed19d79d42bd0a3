// Lost blocks, dead leaders, banners and victory (CH-5, CH-13, CH-39).
#pragma once

#include <string_view>

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

struct Cause {
  std::string_view words;  ///< Ends the sentence: " under the elephants".
  RuleId rule;
};

/// Removes blocks, and sets in train what follows for the unit and its leader.
void wound(Battle& battle, PieceId unit, int blocks, Cause cause, Events* events);
void kill_leader(Battle& battle, PieceId leader, RuleId rule, Events* events);
/// Makes a lone leader evade: at once, or when the rampage in hand is over.
void put_to_flight(Battle& battle, PieceId leader);
/// Takes a piece off the board without giving a banner.
void withdraw(Battle& battle, PieceId piece, std::string_view words, RuleId rule, Events* events);

/// Ends the game if a side has won.
void judge(Battle& battle, Events* events);
void end_game(Battle& battle, Side winner, RuleId rule, Events* events);
/// Who won a finished game, and why.
std::string verdict(const Battle& battle);

}  // namespace acies::cards
