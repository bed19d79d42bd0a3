// What the plain and the JSON reports both take from a game.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/record/session.hpp"

namespace acies {

/// "Romans", or nothing if `side` is not one of the scenario's.
std::optional<std::string> side_name(const Game& game, Side side);

/// The state's hash as sixteen hexadecimal digits.
std::string hash_text(const Game& game);

/// "G5" on hexes, "26x22.5" on a table, and "x,y" on any other board.
std::string place_name(const Game& game, Place place);
/// As a scenario file gives it: a hex side from 1 to 6, or on a table degrees from north.
std::optional<int> facing_of(const Game& game, Heading heading);
/// "score 1 of 6, hand of 4", or what the side's gauge says.
std::string standing_text(const SideView& side);

std::string_view status_name(PieceView::Status status);
std::string_view effect_name(Die::Effect effect);
std::string_view token_name(Token::Kind kind);
/// "F3", or nothing if `place` is no space of the display.
std::optional<std::string> space_name(const LineView& line, Place place);

/// True if the event has a line in `viewer`'s log.
bool is_logged(const Event& event, Side viewer);

/// The moves that could not be replayed. With no rules to say which dice and cards were secret,
/// only `Side::everyone` is shown any.
std::vector<std::string> earlier_moves(const Session& session, Side viewer);

/// The rules behind an event and behind its sum, each once, with the deciding one first.
std::vector<RuleId> rules_behind(const Event& event);

}  // namespace acies
