// A battle of two lines, and a campaign's map, in characters.
#pragma once

#include <string>

#include "core/board/site_map.hpp"
#include "core/game/game.hpp"

namespace acies {

/// The four rows of the display, then each Roman unit with its number and its chances.
std::string line_text(const LineView& line);

/// The meters and cups, then a line for each site where something stands.
std::string campaign_text(const SiteMap& map, const CampaignView& campaign);

/// What each legion and each enemy force is made of.
std::string forces_text(const SiteMap& map, const CampaignView& campaign);

/// This turn's history and invaders, and the next few turns. Empty where no invasion is foretold.
std::string outlook_text(const SiteMap& map, const CampaignView& campaign, int turn);

/// Whether an offer sends some of a stack of legions. There are too many of those for a line each.
inline bool moves_a_stack(const Offer& offer) { return offer.token == Token::Kind::legion; }
/// All such offers, in a line or two for each stack.
std::string stacks_text(const Game& game, const View& view);

/// "Unfriendly -1, Hostile +1", or nothing.
std::string cups_text(const CampaignView& campaign, const Offer& offer);

}  // namespace acies
