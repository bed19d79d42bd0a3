// Games, logs, odds and faults as plain text. Every line of a report ends in a newline.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/analysis/odds.hpp"
#include "core/game/fault.hpp"
#include "core/record/session.hpp"

namespace acies {

std::string list_text();

/// The turn, the score, the map and the cards that `viewer` may see.
std::string position_text(const Game& game, Side viewer);

/// Each side's pieces, one on a line.
std::string roster_text(const Game& game, Side viewer);

/// An offer's word, then its label, its cost and what it does to the cups, in two columns. A
/// warning follows.
std::string offer_text(const Game& game, const View& view, const Offer& offer);

/// What an offer of a campaign will do, a line for each effect. Empty in other games.
std::string effects_text(const Offer& offer);

/// The position and the roster, then the result or the legal actions; by default, as the side to
/// act sees them.
std::string show_text(const Session& session, std::optional<Side> viewer = std::nullopt);

/// The log from event `first` on, with the dice, the sums behind them and the rules.
std::string log_text(const Session& session, Side viewer, std::size_t first = 0);

std::string odds_text(const Odds& odds);

/// "name:12: cause" for each fault, or "Line 12: cause" if there is no name.
std::string faults_text(const Faults& faults, std::string_view name = "");

}  // namespace acies
