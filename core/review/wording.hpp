// Puts a review into plain words.
#pragma once

#include <string>

#include "core/record/session.hpp"
#include "core/review/review.hpp"

namespace acies {

/// The weightiest public events of a turning point that went the same way as it did.
std::string tell_turning(const Session& session, const Review& review,
                         const Review::Turning& turning);

/// "The dice favoured the Britons, but your choices gained you more." `reader` is called "you",
/// and may be nobody.
std::string tell_balance(const Review::Shift& whole, const ScenarioInfo& info, Side reader);

}  // namespace acies
