// The choices that a doctrine would weigh at each step, and how much thought the step deserves.
#pragma once

#include "core/game/school.hpp"
#include "core/rules/cards/battle.hpp"

namespace acies::cards::doctrine {

Work advise(const Battle& battle, const Doctrine& doctrine, Choices& choices);
Effort effort_for(const Battle& battle, Work whole);

}  // namespace acies::cards::doctrine
