// One game between two players, with what each spent on thinking.
#pragma once

#include <cstdint>

#include "core/players/player.hpp"
#include "core/scenario/catalogue.hpp"

namespace acies::tune {

/// All of it concerns the player under test.
struct Bout {
  int result = 0;  ///< 1, 0 or -1.
  int lead = 0;
  int turns = 0;
  Work work = 0;
  double seconds = 0;  ///< Of processor time.
  double longest_turn = 0;
};

/// `tested` plays `side`, and `other` plays the other side if there is one.
Bout fight(const Scenario& scenario, const Player& tested, Side side, const Player& other,
           std::uint64_t seed, bool timed);

}  // namespace acies::tune
