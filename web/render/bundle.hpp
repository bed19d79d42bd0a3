// The shaders, art and fonts that are compiled into the application.
#pragma once

#include <span>

#include "core/game/files.hpp"

namespace acies::web {

/// Sorted by name: "art/atlas.png", "fonts/title.ttf", "shaders/terrain.frag". A null follows the
/// bytes of each.
std::span<const File> bundled_files();

}  // namespace acies::web
