// The commands with which the page saves games, resumes them and opens files.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "web/app.hpp"

namespace acies::web {

/// Gives nothing if `name` is not one of them.
std::optional<Answer<std::string>> run_keeping_command(App& app, std::string_view name,
                                                       std::string_view argument);

}  // namespace acies::web
