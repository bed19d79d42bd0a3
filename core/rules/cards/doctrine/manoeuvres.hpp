// The few moves on the table that have a purpose, built directly.
#pragma once

#include "core/rules/cards/doctrine/survey.hpp"

namespace acies::cards::doctrine {

/// A unit charges, advances, comes level with a friend, faces the enemy or steps back. If
/// `thorough`, it tries every wheel for a charge, and fans out as well.
void add_manoeuvres(Survey& survey, const Battle& ordered, PieceId unit, bool thorough,
                    Options& options);
/// A leader joins a unit, or makes for one.
void add_rides(Survey& survey, const Battle& ordered, PieceId leader, Options& options);

}  // namespace acies::cards::doctrine
