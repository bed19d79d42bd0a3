// What the application asks of the browser or the desktop that it runs in.
#pragma once

#include <cstdint>
#include <string>

namespace acies::web::host {

/// A different one each time.
std::uint32_t fresh_seed();

bool prefers_reduced_motion();

/// Hands a link's fragment to the share sheet or the clipboard. The platform tells the player what
/// came of it, through `App::announce`.
void share(const std::string& fragment);

/// Whether the platform can show the game as text. Only a page can.
bool has_text_view();
void open_text_view();

/// Names the tab or the window.
void set_title(const std::string& title);

}  // namespace acies::web::host
