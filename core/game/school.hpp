// A system's know-how, in the form that the search player and the tuner use it.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/game/short_list.hpp"
#include "core/game/types.hpp"

namespace acies {

/// Thinking is counted, never timed. One unit is about a tenth of a microsecond, natively.
using Work = std::int64_t;

/// An action, and how good it looks. Only the order within a step matters.
struct Choice {
  Action action;
  int score = 0;
};

using Choices = ShortList<Choice, 512>;

/// Actions of one side in a row, with no die, card or answer of the enemy's between them.
using Course = ShortList<Action, 256>;

/// A plan as it left one round of a search.
struct Weighing {
  Course course;
  std::string_view doctrine;
  int round = 0;  ///< Counted from 1.
  int trials = 0;
  int value = 0;  ///< Their mean, with any handicap, in the measure of `Game::estimate`.
};

/// One way of playing: a value for each of its system's knobs.
struct Doctrine {
  std::string_view name;
  std::array<int, 64> weights{};
};

/// One of a doctrine's weights.
struct Knob {
  std::string_view name;
  int step = 0;  ///< A change that alters play noticeably. The tuner leaves a knob of 0 alone.
};

/// The doctrines of one system on one board.
struct School {
  std::span<const Knob> knobs{};
  /// They propose the plans that the search compares. The first is the best by itself.
  std::span<const Doctrine> doctrines{};
  Doctrine quick{};   ///< Plays both sides once a plan is over, so it should be cheap.
  Doctrine novice{};  ///< Makes a beginner's mistakes.
};

/// How much thought the present step deserves.
struct Effort {
  Work work = 0;  ///< With none, the first doctrine is followed as it is.
  /// A plan is judged when this many more turns have begun, counting each side's: 2 is after the
  /// enemy's reply. With 0, it is judged as soon as its own dice have fallen.
  int turns = 2;
  /// How many of this step's best choices may open a plan.
  int breadth = 4;
  /// By how much of `Game::estimate` a plan must beat the first doctrine's, in a single trial. The
  /// bar falls as trials add up. It keeps the dice of a few trials from overruling know-how.
  int doubt = 150;
  /// A plan made at an earlier step stops short of this one, which is thought about afresh.
  bool apart = false;
};

}  // namespace acies
