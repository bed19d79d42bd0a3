// What the player may do, and why not.
#pragma once

#include "core/rules/empire/action.hpp"
#include "core/rules/empire/setup.hpp"

namespace acies::empire {

/// The rule that provides for an action.
RuleId rule_of(Verb verb);

/// Where a new Emperor may be placed (EM-35).
Provinces thrones(const State& state);

/// Small steps that cannot go on for ever: legions go singly, and each marches once between fights.
void list_choices(const Setup& setup, const State& state, ActionList& actions);
/// Any value is safe to ask about.
Bar bar_to(const Setup& setup, const State& state, Action action);
/// Why a tap on `place` does nothing.
Bar bar_at(const Setup& setup, const State& state, Place place);

}  // namespace acies::empire
