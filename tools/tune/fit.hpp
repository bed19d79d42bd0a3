// Fitting the weights of the cards system's estimate.
#pragma once

#include <cstdint>
#include <vector>

#include "core/players/player.hpp"
#include "core/scenario/catalogue.hpp"

namespace acies::tune {

/// Plays turns in four ways, and regresses the difference in what came of them on the difference in
/// the signs that they left. That is the comparison which the search makes, and nothing that the
/// ways share, such as which army is which, can enter the fit.
std::vector<int> fit_signs(const Scenario& scenario, std::uint64_t games, std::uint64_t seed);

}  // namespace acies::tune
