// One game between two players, with its luck and what one of them spent on thinking.
#pragma once

#include <cstdint>

#include "core/players/player.hpp"
#include "core/scenario/catalogue.hpp"

namespace acies::tune {

/// All of it concerns the player under test.
struct Bout {
  int result = 0;  ///< 1, 0 or -1.
  int lead = 0;
  double luck = 0;  ///< What the dice added to the lead. Over many games it comes to nothing.
  int turns = 0;
  Work work = 0;
  double seconds = 0;  ///< Of processor time.
  double longest_turn = 0;
};

/// `tested` plays `side`, and `other` plays the other side if there is one.
Bout fight(const Scenario& scenario, const Player& tested, Side side, const Player& other,
           std::uint64_t seed, bool timed);

/// As `Assessor::luck`, in any system. `spare` is a game to work in.
double luck_of(const Game& game, std::uint8_t value, Game& spare);

}  // namespace acies::tune
