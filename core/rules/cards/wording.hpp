// The small pieces of English from which the rules build their sentences.
#pragma once

#include <string>
#include <string_view>

#include "core/game/text.hpp"
#include "core/rules/cards/battle.hpp"

namespace acies::cards {

/// "the Roman archers", "Caesar". A unit's name takes a plural verb and a leader's a singular one.
std::string the(const Battle& battle, PieceId piece);
/// "The Roman archers move", "Caesar moves".
std::string does(const Battle& battle, PieceId piece, std::string_view verb);
/// "The Romans".
std::string the(const Battle& battle, Side side);

/// " in the flank", " in the rear", or nothing.
std::string_view aspect_words(Aspect aspect);

/// The event for a piece that is about to go along `route`.
Event movement(const Battle& battle, PieceId piece, const Route& route, std::string text,
               RuleId rule);
/// A route with nothing on the way.
Route straight_to(Pose end);

/// Makes the events from `first` on cite this board's own rule ahead of the hex game's.
void cite_board(const Battle& battle, Events& events, std::size_t first);

}  // namespace acies::cards
