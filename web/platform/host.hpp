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

/// The same for the link that gives the other player their turn.
void send(const std::string& fragment);

/// Lets the player pick a file or paste a link, for `App::load`.
void choose_file();

enum class Errand : std::uint8_t { resume, remove, restore };

/// Does that to one of the games that the platform gave to `App::list_saved`.
void tend_saved(Errand errand, const std::string& id);

/// How much of the screen the application has.
enum class Room : std::uint8_t { own, frame, full_screen };
Room room();

/// Takes a frame to the full screen, or back.
void toggle_full_screen();

/// Whether the platform can show the game as text. Only a page can.
bool has_text_view();
void open_text_view();

/// Names the tab or the window.
void set_title(const std::string& title);

}  // namespace acies::web::host
