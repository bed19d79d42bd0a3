// Picks from one turn's log the sentences that tell its story.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/game/event.hpp"
#include "core/game/scenario.hpp"
#include "core/game/view.hpp"

namespace acies::web {

struct Sentence {
  std::string text;
  bool weighty = false;
  int times = 1;
};

/// `events` start with the turn's own. Nothing that is one side's secret is told.
std::vector<Sentence> summary_of(const Scenario& scenario, std::span<const Event> events,
                                 const View& before, const View& after);

}  // namespace acies::web
