// Finding the wheels and forward moves that take a unit somewhere on a table.
#pragma once

#include <optional>
#include <span>

#include "core/rules/odds/planning/trial.hpp"

namespace acies::odds {

inline constexpr Refusal too_far{"They can go no further this turn.", "OT-7"};

/// Where a unit should end.
struct Goal {
  Place at;
  Heading heading = Heading::none;  ///< None if any will do.
  int slack = 0;                    ///< How far from `at` is near enough.

  [[nodiscard]] bool met_by(Pose pose) const {
    return squared_distance(pose.at, at) <= squared(slack) &&
           (heading == Heading::none || heading == pose.heading);
  }
};

/// Gives the orders in turn, and cuts the first that is not legal at its last legal point.
Course run(const Battle& battle, PieceId unit, std::span<const Action> orders);

/// The one order that ends exactly at a goal, if there is one.
std::optional<Course> single_order(const Battle& battle, PieceId unit, const Goal& goal);
/// The plainest course that meets a goal, round an obstacle if need be, but never far round.
std::optional<Course> course_to(const Battle& battle, PieceId unit, const Goal& goal);
/// The direct course towards a goal, as far as it is legal.
Course course_towards(const Battle& battle, PieceId unit, const Goal& goal);
/// The cheapest turn on the spot, as far as it is legal.
Course course_turning(const Battle& battle, PieceId unit, Heading heading);

}  // namespace acies::odds
