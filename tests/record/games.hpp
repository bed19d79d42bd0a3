// Games in progress, for tests that need one but do not care what stands where.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/record/session.hpp"

namespace acies::tests {

/// Anything that `open_game` takes. The test stops if it does not open.
Session opened(std::string_view text, std::uint64_t seed = 0);

/// The faults of something that must not open, as a user reads them.
std::string faults_of(std::string_view text);

/// The named player takes one action.
void step(Session& session, std::string_view player = "greedy");

/// Greedy players play until `done`. The test stops if the game ends first.
void play_until(Session& session, const std::function<bool(const Game&)>& done);

/// The first offer of this sense to the side to act.
std::optional<Action> offered(const Game& game, Offer::Sense sense);

/// The landing, at the first step after the first turn that offers an attack.
Session before_an_attack(std::uint64_t seed = 1);

/// The landing, one action into the given turn.
Session in_turn(int turn, std::uint64_t seed = 1);

/// The first battle, played to its end.
Session finished(std::uint64_t seed = 1);

/// `text` with the first `from` in it changed. The test stops if there is none.
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// The number of the line on which `part` first appears.
int line_of(std::string_view text, std::string_view part);

}  // namespace acies::tests
