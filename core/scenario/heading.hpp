// The part of a scenario file that every system shares: its words and its sides.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/scenario.hpp"
#include "core/scenario/entry.hpp"

namespace acies {

/// The newest scenario format that this build reads, and the one that it writes.
inline constexpr int scenario_format = 1;

/// `own_keys` and `side_keys` are what the system itself reads, at the top and in each side.
ScenarioInfo read_heading(const Entry& root, std::vector<std::string_view> own_keys,
                          std::vector<std::string_view> side_keys);

/// The `[[side]]` tables of a battle. Empty, with a fault, unless there are two.
std::vector<Entry> two_sides(const Entry& root);

/// Holds a solitaire file to one side, the Romans unless it names another. `game` is "a campaign".
void keep_to_romans(const Entry& root, ScenarioInfo& info, std::string_view game);

/// The side that a value names.
std::optional<Side> read_side(const Entry& entry, const ScenarioInfo& info);
/// The side that a key names.
std::optional<Side> read_side_key(const Entry& entry, const ScenarioInfo& info);
/// A name of a side, piece or troop, which must be short enough to draw.
std::string read_name(const Entry& entry, std::string_view fallback = {});

/// The top-level keys of a file that starts from a position of this scenario.
std::string write_heading(const ScenarioInfo& info);
/// The same for a file that takes all else from this scenario, which is a shipped one.
std::string write_extends(const ScenarioInfo& info);
/// The opening of one `[[side]]` table.
std::string write_side(const SideInfo& side);

}  // namespace acies
