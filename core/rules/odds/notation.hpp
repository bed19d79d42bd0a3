// Actions as words, for records and the command line.
#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "core/rules/odds/battle.hpp"

namespace acies::odds {

std::string write_action(const Battle& battle, Action action);
std::expected<Action, std::string> read_action(const Battle& battle, std::string_view text);

}  // namespace acies::odds
