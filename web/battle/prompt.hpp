// The sentence that says what to do next.
#pragma once

#include <string>

#include "web/battle/battle.hpp"

namespace acies::web {

Words words_for(const Battle& battle);

/// What the rules say of the step.
Words step_words(const Battle& battle);

/// A card's label names the card too, which the prompt has already done.
std::string verb_of(const Offer& offer);

}  // namespace acies::web
