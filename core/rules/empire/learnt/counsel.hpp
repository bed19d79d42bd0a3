// Playing a campaign by the network that was learnt for it.
#pragma once

#include <string>
#include <vector>

#include "core/rules/empire/learnt/network.hpp"

namespace acies::empire::learnt {

/// The first line of a network's file: a hash of all in the campaign that bears on play.
std::string seal_of(const Setup& setup);

/// The shipped network for just this campaign, or null.
const WholeNetwork* network_for(const Setup& setup);

/// As `Game::learnt_course`.
Work counsel(const Setup& setup, const WholeNetwork& network, const State& state, Course& course,
             std::vector<Weighing>* weighed);

}  // namespace acies::empire::learnt
