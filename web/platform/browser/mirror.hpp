// The commands through which web/page/mirror.js keeps page elements in step with the canvas.
#pragma once

#include <string>
#include <string_view>

#include "web/app.hpp"

namespace acies::web {

Answer<std::string> run_mirror_command(App& app, std::string_view name, std::string_view argument);

}  // namespace acies::web
