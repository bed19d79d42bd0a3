// The commands behind the page's "Share" sheet (web/page/share), whose names start with "share-".
#pragma once

#include <string>
#include <string_view>

#include "web/app.hpp"

namespace acies::web {

///  - "share-about": the game in hand, as JSON.
///  - "share-map": leaves a picture of its position in `Module.picture`.
///  - "share-turns": its turns, as JSON. They are kept, whatever becomes of the game.
///  - "share-turn": leaves a picture of the turn of that number in `Module.picture`.
///  - "share-done": forgets the turns.
Answer<std::string> run_sharing(const Match* match, std::string_view name,
                                std::string_view argument);

}  // namespace acies::web
