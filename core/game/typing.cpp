#include "core/game/typing.hpp"

#include "core/game/text.hpp"

namespace acies {
namespace {

/// What stands in ASCII for a character, or the character's own `bytes`.
std::string_view stand_in(char32_t letter, std::string_view bytes) {
  const auto among = [&](std::u32string_view marks) { return marks.contains(letter); };
  if (among(U"\u201c\u201d\u201e\u00ab\u00bb")) return "\"";
  if (among(U"\u2018\u2019\u201a")) return "'";
  if (among(U"\u2010\u2011\u2013\u2014\u2212")) return "-";
  if (among(U"\u00a0\u2009\u202f")) return " ";
  if (among(U"\u00ad\u200b\u200e\u200f\u2060\ufeff")) return "";
  return letter == U'\u2026' ? "..." : bytes;
}

}  // namespace

std::string plain_marks(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead != 0xc2 && lead != 0xe2 && lead != 0xef) {
      plain += text.front();
      text.remove_prefix(1);
      continue;
    }
    const std::string_view bytes = text.substr(0, lead == 0xc2 ? 2 : 3);
    char32_t letter = lead & 0xfU;
    for (const char byte : bytes.substr(1)) {
      letter = (letter << 6U) | (static_cast<unsigned char>(byte) & 0x3fU);
    }
    plain += stand_in(letter, bytes);
    text.remove_prefix(bytes.size());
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
