#include "core/game/typing.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/game/text.hpp"

namespace acies {

std::string plain_marks(std::string_view text) {
  // Each is a run of characters of two or three bytes, and what stands for any of them.
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> marks{{
      {"\u201c\u201d\u201e\u00ab\u00bb", "\""},
      {"\u2018\u2019\u201a", "'"},
      {"\u2010\u2011\u2013\u2014\u2212", "-"},
      {"\u00a0\u2009\u202f", " "},
      {"\u2026", "..."},
      {"\u00ad\u200b\u200e\u200f\u2060\ufeff", ""},
  }};
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead != 0xc2 && lead != 0xe2 && lead != 0xef) {
      plain += text.front();
      text.remove_prefix(1);
      continue;
    }
    const std::string_view letter = text.substr(0, lead == 0xc2 ? 2 : 3);
    const auto mark =
        std::ranges::find_if(marks, [&](const auto& each) { return each.first.contains(letter); });
    plain += mark == marks.end() ? letter : mark->second;
    text.remove_prefix(letter.size());
  }
  return plain;
}

std::string letters_of(std::string_view name) {
  std::string letters = fold(name);
  std::erase_if(letters, [](unsigned char letter) {
    return letter < 0x80 && (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9');
  });
  return letters;
}

std::string abridged(std::string_view message) {
  constexpr std::size_t kept = 300;
  if (message.size() <= 2 * kept) return decode_text(message);
  const auto letter_at = [&](std::size_t at) {
    while (at > 0 && (static_cast<unsigned char>(message[at]) & 0xc0U) == 0x80) --at;
    return at;
  };
  return decode_text(std::string(message.substr(0, letter_at(kept)))
                         .append("...")
                         .append(message.substr(letter_at(message.size() - kept))));
}

}  // namespace acies
