// The sentence that says what to do next.
#pragma once

#include <string>

#include "web/battle/battle.hpp"

namespace acies::web {

struct Words {
  std::string prompt;
  std::string detail;
  bool warning = false;  ///< The detail tells of something that stops a move or comes of it.
};

Words words_for(const Battle& battle);

/// A card's label names the card too, which the prompt has already done.
std::string verb_of(const Offer& offer);

}  // namespace acies::web
