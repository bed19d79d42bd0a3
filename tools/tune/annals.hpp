// Games that are played to be learnt from, and the file that keeps them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/game/game.hpp"
#include "core/scenario/catalogue.hpp"

namespace acies::tune {

struct Deed {
  Action action;        ///< At a chance step, its value is the outcome.
  bool astray = false;  ///< The turn's moves are not the best that the player knew.
};

struct Annal {
  ScenarioPtr scenario;
  Side rash = Side::nobody;  ///< A side that moves as `greedy` does. Only its enemy learns.
  std::vector<Deed> deeds{};
};

/// The first doctrine plays both sides, but in about half of the turns the moves stray from it, so
/// that there is more to learn from. In one game in three a side is rash.
Annal play_to_learn(const ScenarioPtr& scenario, std::uint64_t seed);

/// The file is good only for the build that wrote it.
void append(const std::string& file, const Annal& annal);
std::vector<Annal> read_annals(const std::string& file);

}  // namespace acies::tune
