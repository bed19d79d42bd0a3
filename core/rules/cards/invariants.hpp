// One check of the whole state, which every state of every game must pass.
#pragma once

#include <optional>
#include <string>

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

std::optional<std::string> find_flaw(const Battle& battle);

}  // namespace acies::cards
