// What the application lends to every screen: the settings and the ways to move on.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>

#include "web/play/match.hpp"

namespace acies::web {

struct Shell {
  bool embedded = false;          ///< In someone else's page, where the gallery is not offered.
  float speed = 1;                ///< Of animation.
  std::set<std::string> advised;  ///< The kinds of decision that have been introduced.

  /// Takes a page's id or a rule's. With neither, the manual opens at its start.
  std::function<void(std::string_view target)> open_manual;
  // These two destroy the screen that calls them, so it must do nothing afterwards.
  std::function<void()> open_gallery;
  std::function<void(Match)> start;
};

}  // namespace acies::web
