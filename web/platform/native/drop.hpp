// Opens a file that was dropped on the window.
#pragma once

#include <filesystem>

#include "web/app.hpp"

namespace acies::web {

/// A file that does not open gets its reason, over the game in progress.
void open_dropped(App& app, const std::filesystem::path& path);

}  // namespace acies::web
