// Playing a position on with made-up cards and dice, to see what comes of it.
#pragma once

#include <cstdint>
#include <memory>

#include "core/game/assessor.hpp"
#include "core/game/turn_mark.hpp"
#include "core/players/judge.hpp"

namespace acies {

/// Trial n deals the same cards and gives each piece the same dice from whichever position it
/// starts, so that plans are compared in equal luck. Over each six trials, every die shows each
/// sixth of its range once. Where the system can weigh what luck remains, that is taken off.
class Trials {
 public:
  /// `origin` is where the plans start, and `turns` is as in `Effort`. A `judge` stands in for
  /// `Game::estimate`.
  Trials(const Game& origin, int turns, std::uint64_t seed, const Judge* judge = nullptr);

  /// What `position` comes to in one trial, for the side to act at the origin.
  int run(const Game& position, int trial, Work& work);

 private:
  int worth_of(const Game& game, Work& work) const;

  std::unique_ptr<Game> game_;
  const Assessor* assessor_;  ///< Of `game_`, or null.
  const Judge* judge_;
  int leverage_ = 0;
  TurnMark origin_;
  bool from_turn_start_;
  int turns_;
  std::uint64_t seed_;
};

}  // namespace acies
