// The four steps from which every refight is made. Each starts from a battle on hexes.
#pragma once

#include <expected>
#include <string>

#include "core/scenario/refight/outline.hpp"

namespace acies::refights {

/// A scenario file, or why there can be none. What was given up is added to `Outline::lost`.
using Converted = std::expected<std::string, std::string>;

Converted cards_as_odds(Outline& outline);
Converted odds_as_cards(Outline& outline);
Converted cards_onto_table(Outline& outline);
Converted odds_onto_table(Outline& outline);

}  // namespace acies::refights
