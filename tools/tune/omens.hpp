// Trying one empire's garrisons against another's, with the same barbarian dice.
#pragma once

#include <array>

#include "core/game/random.hpp"
#include "core/rules/empire/setup.hpp"

namespace acies::tune {

/// The dice from the end of a Roman phase to the next one.
struct Omen {
  std::array<int, 3> waves{};  ///< The two sizes and the homeland.
  /// For the rest. Each fight has a stream of its own, so that a change to one leaves the others.
  std::uint64_t seed = 0;
};

/// Each die of the waves shows each face once.
using Omens = std::array<Omen, empire::die_faces>;
Omens draw_omens(Random& random);

/// Rolls on, by the real rules, until Rome has orders to give or the game is over.
void roll_on(const empire::Setup& setup, empire::State& state, const Omen& omen);

}  // namespace acies::tune
