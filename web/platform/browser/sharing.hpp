// The commands behind the page's "Share" sheet (web/page/share), whose names start with "share-".
#pragma once

#include <string>
#include <string_view>

#include "web/app.hpp"

namespace acies::web {

///  - "share-about": the game in hand, as JSON. A copy is kept for the other commands.
///  - "share-map": leaves a picture of the moment on the screen in `Module.picture`.
///  - "share-turns": its turns, as JSON.
///  - "share-turn": leaves a picture of the turn of that number in `Module.picture`.
///  - "share-done": frees what those were drawn with.
Answer<std::string> run_sharing(Battle* battle, std::string_view name, std::string_view argument);

}  // namespace acies::web
