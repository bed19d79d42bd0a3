// What a saved game needs besides its link.
#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>

#include "web/play/match.hpp"

namespace acies::web {

struct Notes {
  Origin origin{};
  std::set<std::size_t> unasked_moves{};  ///< A person's moves that Undo does not stop at.
  bool unbegun = false;                   ///< The opening card is still up.
  /// In play by link: its `seen` would settle the seats, or a turn, that can still be changed.
  bool unsent = false;
};

/// One fact a line: a keyword and its values, between tabs.
std::string write_notes(Match& match, bool unbegun);

/// A line that cannot be understood is passed over, since the game can go on without it.
Notes read_notes(std::string_view text);

}  // namespace acies::web
