// How to govern well. Nothing here reads what is in a cup.
#pragma once

#include "core/rules/governor/setup.hpp"

namespace acies::governor {

/// How good a legal action outside a battle looks, one action ahead.
int merit(const Setup& setup, const State& state, Action action);

}  // namespace acies::governor
