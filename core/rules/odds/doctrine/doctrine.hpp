// The know-how of `easy`, `normal`, `hard` and the hint. Each answers its namesake in `Game`.
#pragma once

#include <span>
#include <string>

#include "core/game/school.hpp"
#include "core/rules/odds/battle.hpp"

namespace acies::odds {

const School& school_of(const Setup& setup);
Work advice_on(const Battle& battle, const Doctrine& doctrine, Choices& choices);
Effort effort_on(const Battle& battle, Work whole);
int estimate_of(const Battle& battle, Side side);
int lead_of(const Battle& battle, Side side);
/// As `Assessor::luck` and `Assessor::leverage`.
int luck_of(const Battle& battle, int die);
int leverage_in(const Battle& battle);
std::string reason_for(const Battle& battle, std::span<const Action> plan);

}  // namespace acies::odds
