// Loads the fonts, the atlas and the shaders that everything else draws with.
#pragma once

#include <expected>
#include <string>

namespace acies::web {

/// Call once, with the GL context current and ImGui's context made, before the first frame. What
/// it loads lives as long as those contexts.
std::expected<void, std::string> load_art();

/// Call when a GL context has taken the place of a lost one. The next frame paints what it needs.
std::expected<void, std::string> restore_art();

}  // namespace acies::web
