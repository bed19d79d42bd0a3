// Actions as the words of a record.
#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "core/rules/cards/battle.hpp"

namespace acies::cards {

std::string write_action(const Battle& battle, Action action);
std::expected<Action, std::string> read_action(const Battle& battle, std::string_view text);

}  // namespace acies::cards
