// The words for actions outside a battle, as README.md lists them.
#pragma once

#include <expected>
#include <string>

#include "core/rules/governor/action.hpp"

namespace acies::governor {

std::string word_for(Action action);
std::expected<Action, std::string> action_for(std::string_view text);

}  // namespace acies::governor
