// What the empire offers the search player: advice, a judgement of the position, and reasons.
#pragma once

#include <span>
#include <string>

#include "core/game/school.hpp"
#include "core/rules/empire/action.hpp"
#include "core/rules/empire/setup.hpp"

namespace acies::empire {

const School& school_of_empire();
/// That one, unless the campaign opens with the East already on its own.
const School& school_of(const Setup& setup);
Work advise_rome(const Setup& setup, const State& state, const Doctrine& doctrine,
                 Choices& choices);
Effort effort_for(const Setup& setup, const State& state, Work whole);

/// Twice the chance of beating history, less one, in thousandths.
int outlook(const Setup& setup, const State& state);
/// By how much the final score is expected to beat the benchmark. 1000 is twice the benchmark.
int lead_on_history(const Setup& setup, const State& state);

std::string reason_for(const Setup& setup, const State& state, std::span<const Action> plan);

}  // namespace acies::empire
