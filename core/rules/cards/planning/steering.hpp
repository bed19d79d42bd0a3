// From a wish to the move that comes nearest to it, for the piece in hand.
#pragma once

#include <vector>

#include "core/game/plan.hpp"
#include "core/rules/cards/battle.hpp"

namespace acies::cards {

struct Course {
  std::vector<Action> actions{};  ///< One, or the legs of a weave; none if the piece cannot go.
  Plan::Snap snap = Plan::Snap::none;
  Bar stop{};
};

Course steer_unit(const Battle& battle, const Wish& wish);
/// An ordered move, or an evade if that is the step in hand.
Course steer_leader(const Battle& battle, const Wish& wish);

/// The distance between two points, rounded down.
int length_between(Place from, Place to);
/// To the nearest whole step of a slide.
int whole_steps(int distance);
/// How far from square two headings meet, from 0 to 3 steps.
int skew(Heading one, Heading other);

}  // namespace acies::cards
