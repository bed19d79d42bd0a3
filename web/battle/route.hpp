// Finds the taps that make a given move.
#pragma once

#include <expected>
#include <string>
#include <vector>

#include "web/battle/battle.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

/// A tap on the dock's own button for a choice.
Tap button_tap(const Battle& battle, const Choice& choice);

/// The first of the taps that lead to a legal action, from the screen as it is.
Tap next_tap(Battle& battle, Action action, const Ui& ui);

/// The points to tap, in order, for a listed action. It ends the story, closes every sheet but the
/// opening card and brings the place into view; the taps themselves are only rehearsed. `lay_out`
/// must run a pass of `ui`.
std::expected<std::vector<ImVec2>, std::string> route(Battle& battle, Action action, const Ui& ui,
                                                      const Deed& lay_out);

}  // namespace acies::web
