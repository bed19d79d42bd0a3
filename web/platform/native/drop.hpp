// Opens a file that was named to the window, or dropped on it.
#pragma once

#include <filesystem>
#include <string>

#include "web/app.hpp"

namespace acies::web {

/// A file's bytes, unless it is too large to be a game.
Answer<std::string> read_game_file(const std::filesystem::path& path);

/// A file that does not open gets its reason, over the game in progress.
void open_dropped(App& app, const std::filesystem::path& path);

}  // namespace acies::web
