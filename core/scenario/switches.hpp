// The optional rules that a player may switch on before a shipped scenario begins.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/scenario/catalogue.hpp"

namespace acies {

struct Switch {
  std::string_view key;  ///< In a file's `[options]`.
  std::string_view title;
  std::string_view summary;
  bool on = false;
};

/// None if its system has none, or if it is somebody's own file, which has the last word on them.
std::vector<Switch> switches_of(const Scenario& scenario);

/// The same scenario under other settings of `switches_of(scenario)`, which must not be empty.
ScenarioPtr switched(const Scenario& scenario, std::span<const Switch> switches);

}  // namespace acies
