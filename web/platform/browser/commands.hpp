// The commands behind `window.acies` and the page's script, as text in and text out.
#pragma once

#include <string>
#include <string_view>

#include "web/app.hpp"

namespace acies::web {

Answer<std::string> run_command(App& app, std::string_view name, std::string_view argument);

}  // namespace acies::web
