// How a campaign's sites look before and after each event that is waiting to be played.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/game/campaign_view.hpp"
#include "core/game/event.hpp"

namespace acies::web {

struct Beat {
  using Sites = std::shared_ptr<const CampaignView>;

  Sites before;
  Sites after;  ///< The same pointer, if the event changes nothing.
};

/// One for each event. Events say what comes and goes; whatever else differs at a site, such as who
/// holds it, changes with the last event there, or else with the last of all.
std::vector<Beat> beats_between(const CampaignView& before, const CampaignView& after,
                                std::span<const Event> events);

/// The token at a site that an event is about.
std::optional<std::size_t> subject_of(const Event& event, const SiteView& site);

}  // namespace acies::web
