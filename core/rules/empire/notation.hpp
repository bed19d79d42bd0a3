// Actions as words: "attack:asia/cilicia/3".
#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "core/rules/empire/action.hpp"

namespace acies::empire {

/// Whether an action has a word: its verb is known, and its fields are those that the verb takes.
bool well_formed(Action action);
std::string word_for(Action action);
std::expected<Action, std::string> action_for(std::string_view text);

}  // namespace acies::empire
