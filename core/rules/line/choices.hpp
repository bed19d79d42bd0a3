// What the player may do, beyond what `line.hpp` says of it.
#pragma once

#include "core/rules/line/battle.hpp"

namespace acies::line {

/// What is wrong with the deployment as it stands (LN-18).
Bar deployment_bar(const Battle& battle);

/// Every legal action, listed or not.
void every_action(const Battle& battle, ActionList& actions);

}  // namespace acies::line
