// Exact odds, found by walking every chance step through the real rules.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/game/game.hpp"

namespace acies {

/// One way in which a fight can end for both parties.
struct Prospect {
  Upshot upshot;
  double probability = 0;
  std::string text;  ///< "The warriors: 2 blocks lost, driven back; the Tenth Legion: unharmed".
};

/// What one party stands to suffer. The first four, one for each `Fate::Harm`, add up to 1.
struct Risk {
  double destroyed = 0;
  double hurt = 0;         ///< Loses blocks or falls into disorder, and survives.
  double driven_back = 0;  ///< Retreats and loses nothing.
  double unharmed = 0;
  /// `hurt`, split up: `losses[n]` is the chance of surviving with n blocks lost. `losses[0]` is 0,
  /// and the list is empty if no block can be lost.
  std::vector<double> losses{};
  double retreats = 0;  ///< Driven back, with or without losses.
  double leader_lost = 0;
  double mean_losses = 0;
  double disordered = 0;  ///< The part of `hurt` that is disorder.
};

struct StanceOdds {
  Stance stance;
  std::vector<Prospect> outcomes;  ///< The likeliest first.
  Risk target;
  Risk own;
  double dropped = 0;  ///< What the outcomes fall short of 1 by: all the rare branches together.
};

struct Odds {
  Forecast forecast;
  std::vector<StanceOdds> stances;  ///< In the order of `forecast.stances`.
};

/// Nothing if the action leads to no dice against a piece. `action` must be legal. Branches rarer
/// than one in a billion are dropped.
std::optional<Odds> exact_odds(const Game& game, Action action);

/// "42%". What is possible never reads as 0% or, unless certain, as 100%: "<1%", ">99%".
std::string percent(double probability);

}  // namespace acies
