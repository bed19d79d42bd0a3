// Reading text as people really save and type it.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace acies {

/// A file's bytes as UTF-8 with "\n" line ends and no byte-order mark. Takes UTF-8, UTF-16 and
/// Windows-1252. Line numbers are kept.
std::string decode_text(std::string_view bytes);

/// A name reduced for comparing: lower case, trimmed, and with each run of spaces, hyphens and
/// underscores turned into one hyphen. "Heavy  Foot " gives "heavy-foot".
std::string fold(std::string_view name);

/// The parts of a typed action: "move:asia/syria" and "move asia syria" give the same three.
std::vector<std::string> action_words(std::string_view text);

/// `text` as the start of a sentence. Only an ASCII letter is raised.
std::string capital(std::string text);

/// "; did you mean 'x'?" for the known word nearest to `word`, or "" if none is near.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

}  // namespace acies
