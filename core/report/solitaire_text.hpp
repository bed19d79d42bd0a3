// A battle of two lines, and a campaign's map, in characters.
#pragma once

#include <string>

#include "core/board/site_map.hpp"
#include "core/game/view.hpp"

namespace acies {

/// The four rows of the display, then each Roman unit with its number and its chances.
std::string line_text(const LineView& line);

/// The meters and cups, then a line for each site where something stands.
std::string campaign_text(const SiteMap& map, const CampaignView& campaign);

/// What each legion and each enemy force is made of.
std::string forces_text(const SiteMap& map, const CampaignView& campaign);

/// "Unfriendly -1, Hostile +1", or nothing.
std::string cups_text(const CampaignView& campaign, const Offer& offer);

}  // namespace acies
