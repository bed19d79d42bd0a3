// Places and directions in words.
#pragma once

#include <string>
#include <string_view>

#include "core/game/game.hpp"

namespace acies::web {

/// "E5 (hill)", "26x22.5", "F3" or "Silures".
std::string place_words(const Game& game, const View& view, Place place);

/// "facing north-east", or nothing.
std::string facing_words(Heading heading);

/// "nearest enemy 2 hexes north: Warriors at E3", as seen from a place on hexes or a table.
std::string enemy_words(const Game& game, const View& view, Side side, Place place);

/// Adds `more` to `words` after `joint`. Either may be empty.
void join_on(std::string& words, std::string_view more, std::string_view joint = ", ");

}  // namespace acies::web
