// The slips that people make in a file, which leave most of it readable.
#pragma once

#include <string>

#include "core/game/random.hpp"

namespace acies::tests {

/// `text` with one line lost, repeated or moved, or one number, word or letter changed.
std::string with_a_slip(std::string text, Random& random);

}  // namespace acies::tests
