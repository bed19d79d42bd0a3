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

/// The event for a piece that is about to go along the first `steps` of `route`.
Event movement(const Battle& battle, PieceId piece, const Route& route, int steps, std::string text,
               RuleId rule);

}  // namespace acies::cards
