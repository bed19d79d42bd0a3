// Games between computer players. Each depends on its seed alone, so a run can be split at will.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/players/player.hpp"
#include "core/record/session.hpp"

namespace acies {

/// A game that has had this many actions is unfinished.
inline constexpr int action_limit = 100'000;

struct Totals {
  std::uint64_t games = 0;
  std::array<std::uint64_t, 2> wins{};  ///< By side. With one side, the second counts its defeats.
  std::uint64_t draws = 0;
  std::uint64_t unfinished = 0;
  std::uint64_t actions = 0;
  std::int64_t lead = 0;  ///< The first side's `Game::lead` at each end, summed.
  /// Identifies the games by their lengths and last positions, in whatever order they were played.
  std::uint64_t fingerprint = 0;

  Totals& operator+=(const Totals& other);
  friend bool operator==(const Totals&, const Totals&) = default;
};

/// One game that has had `actions` actions, finished or not.
Totals totals_of(const Game& game, int actions);

/// One for each side, in the scenario's order.
using Players = std::span<const Player* const>;

/// Plays one game on from `start`, with no events and no record. If no action has been taken there,
/// the cards are dealt afresh.
Totals simulate(const Session& start, Players players, std::uint64_t seed);

struct RecordedGame {
  Totals totals;
  Session session;
};

/// The same game as `simulate` plays, with its session.
RecordedGame simulate_recorded(const Session& start, Players players, std::uint64_t seed);

}  // namespace acies
