// Finding, reading and writing scenarios, whatever their system.
#pragma once

#include <cstdint>
#include <expected>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/fault.hpp"
#include "core/game/game.hpp"
#include "core/game/scenario.hpp"

namespace acies {

using ScenarioPtr = std::shared_ptr<const Scenario>;

/// The newest revision of every shipped scenario, with the one to start on first.
std::vector<ScenarioPtr> shipped_scenarios();

/// A shipped scenario; its newest revision unless one is named.
std::expected<ScenarioPtr, Faults> find_scenario(std::string_view id,
                                                 std::optional<int> revision = std::nullopt);

/// Reads a scenario file's bytes, and reports every fault that it can find.
std::expected<ScenarioPtr, Faults> read_scenario(std::string_view bytes);

class Document;
/// The file behind a scenario, with whatever it extends filled in. `faults` must outlive it.
std::unique_ptr<Document> scenario_file(const Scenario& scenario, Faults& faults);

enum class Detail : std::uint8_t {
  whole,
  /// Leaves out what a shipped scenario already says, and names that scenario with `extends`.
  brief,
};

/// A position as a scenario that starts there, with the same hash. `game.at_turn_start()` must
/// hold.
std::string write_scenario(const Game& game, Detail detail = Detail::whole);

}  // namespace acies
