// The choice of rules under which to fight the same battle again.
#pragma once

#include <span>
#include <string>

#include "web/battle/battle.hpp"
#include "web/ui/button.hpp"
#include "web/ui/sheet.hpp"

namespace acies::web {

/// Names the rules in force, and opens the sheet.
Button rules_button(Battle& battle, Button::Look look);

/// Only while `Attention::proposal` is set.
Sheet rules_sheet(Battle& battle);

/// What a change of rules leaves behind, under a heading. Nothing is set for an empty list.
void set_lost(Column& column, std::span<const std::string> lost);

}  // namespace acies::web
