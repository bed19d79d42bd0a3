// Undoing what keyboards, word processors and mail do to the words that people type.
#pragma once

#include <string>
#include <string_view>

namespace acies {

/// UTF-8 with its curly quotes, dashes and hard spaces in ASCII, and without invisible marks.
std::string plain_marks(std::string_view text);

/// A name in lower case, without its spaces or punctuation: "(First bat tle)" gives "firstbattle".
std::string letters_of(std::string_view name);

/// A message that may quote any amount of a user's text, with its middle left out if it is long.
std::string abridged(std::string_view message);

}  // namespace acies
