// One battle under any rules: the other system, the open table, or both.
#pragma once

#include <array>
#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "core/scenario/catalogue.hpp"

namespace acies {

/// A system on a board.
struct Pairing {
  std::string_view system;
  std::string_view board;
  std::string_view title;
  std::string_view summary;  ///< One line for somebody who knows none of them.
};

inline constexpr std::array<Pairing, 4> pairings{{
    {"cards", "hex", "Cards, on hexes", "Cards order a few units; dice wear them down."},
    {"cards", "table", "Cards, on a table", "Cards order whole groups, which move freely."},
    {"odds", "hex", "Odds, on hexes", "Every unit moves each turn; flanks double the odds."},
    {"odds", "table", "Odds, on a table", "Every unit moves each turn, freely and by measure."},
}};

struct Refight {
  /// Its `source` is the new file. If nothing was to change, it is the original.
  ScenarioPtr scenario;
  std::vector<std::string> lost{};  ///< What did not carry over, a sentence each.
};

/// The opening position of `original` under other rules, or the reason why that would be nonsense.
/// `system` and `board` are as a user typed them; an empty one stays as it is.
std::expected<Refight, std::string> refight(const ScenarioPtr& original, std::string_view system,
                                            std::string_view board);

}  // namespace acies
