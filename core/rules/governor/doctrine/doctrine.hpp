// What the search player knows of a campaign. Each function is the one of `Game` with the same
// name, for the Romans. Nothing in this folder reads what is in a cup.
#pragma once

#include <span>
#include <string>

#include "core/game/school.hpp"
#include "core/rules/governor/setup.hpp"

namespace acies::governor {

const School& school();
Work advise(const Setup& setup, const State& state, const Doctrine& doctrine, Choices& choices);
Effort effort(const Setup& setup, const State& state, Work whole);
int estimate(const Setup& setup, const State& state);
int lead(const Setup& setup, const State& state);
std::string reason(const Setup& setup, const State& state, std::span<const Action> plan);

}  // namespace acies::governor
