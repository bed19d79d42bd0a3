#include "core/game/text.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "core/game/typing.hpp"

namespace acies {
namespace {

constexpr char32_t replacement = 0xfffd;

char32_t byte_at(std::string_view bytes, std::size_t at) {
  return static_cast<unsigned char>(bytes[at]);
}

void append_utf8(std::string& text, char32_t point) {
  if (point < 0x80) {
    text += static_cast<char>(point);
    return;
  }
  constexpr std::array<char32_t, 4> leads{0, 0xc0, 0xe0, 0xf0};
  unsigned tail = 1U + (point >= 0x800 ? 1U : 0U) + (point >= 0x10000 ? 1U : 0U);
  text += static_cast<char>(leads[tail] | (point >> (6 * tail)));
  while (tail-- > 0) text += static_cast<char>(0x80U | ((point >> (6 * tail)) & 0x3fU));
}

bool is_surrogate(char32_t point) { return point >= 0xd800 && point < 0xe000; }

/// The length of the well-formed UTF-8 character that `bytes` starts with, or 0.
std::size_t utf8_length(std::string_view bytes) {
  const char32_t lead = byte_at(bytes, 0);
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const std::size_t length = 2U + (lead >= 0xe0 ? 1U : 0U) + (lead >= 0xf0 ? 1U : 0U);
  if (bytes.size() < length) return 0;
  char32_t point = lead & (0x7fU >> length);
  for (std::size_t at = 1; at < length; ++at) {
    if ((byte_at(bytes, at) & 0xc0U) != 0x80) return 0;
    point = (point << 6U) | (byte_at(bytes, at) & 0x3fU);
  }
  constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  return point >= least[length] && point <= 0x10ffff && !is_surrogate(point) ? length : 0;
}

char32_t from_windows_1252(char32_t byte) {
  constexpr std::u32string_view high = U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
  static_assert(high.size() == 32);
  return byte >= 0x80 && byte < 0xa0 ? high[byte - 0x80] : byte;
}

/// Judged character by character, since a file that two editors have saved may hold both.
std::string from_utf8_or_windows_1252(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const std::size_t length = utf8_length(bytes);
    if (length == 0) append_utf8(text, from_windows_1252(byte_at(bytes, 0)));
    text += bytes.substr(0, length);
    bytes.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
}

/// Which byte of each pair is the high one, if this is UTF-16. Without a byte-order mark, the sign
/// is that the file starts with two ASCII characters.
std::optional<std::size_t> utf16_high_byte(std::string_view bytes) {
  if (bytes.starts_with("\xfe\xff")) return 0;
  if (bytes.starts_with("\xff\xfe")) return 1;
  if (bytes.size() < 4) return std::nullopt;
  for (const std::size_t high : {0U, 1U}) {
    if (bytes[high] == 0 && bytes[high + 2] == 0 && bytes[1 - high] != 0 && bytes[3 - high] != 0) {
      return high;
    }
  }
  return std::nullopt;
}

std::string from_utf16(std::string_view bytes, std::size_t high) {
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return replacement;
    return (byte_at(bytes, at + high) << 8U) | byte_at(bytes, at + 1 - high);
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t point = unit(at);
    if ((point & 0xfc00U) == 0xd800 && (unit(at + 2) & 0xfc00U) == 0xdc00) {
      at += 2;
      point = 0x10000 + ((point & 0x3ffU) << 10U) + (unit(at) & 0x3ffU);
    }
    append_utf8(text, is_surrogate(point) ? replacement : point);
  }
  return text;
}

std::string with_plain_line_ends(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\r') {
      plain += text[at];
    } else if (!text.substr(at + 1).starts_with('\n') && !text.substr(at + 1).starts_with("\r\n")) {
      plain += '\n';  // "\r\r\n", from converting twice, is one line end too.
    }
  }
  return plain;
}

/// How many letters must be added, dropped, changed or swapped with a neighbour.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> older(to.size() + 1);
  std::vector<std::size_t> old(to.size() + 1);
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (std::size_t i = 1; i <= from.size(); ++i) {
    older.swap(old);
    old.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      const std::size_t change = from[i - 1] == to[j - 1] ? 0 : 1;
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + change});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  const auto high = utf16_high_byte(bytes);
  const std::string text = high ? from_utf16(bytes, *high) : from_utf8_or_windows_1252(bytes);
  constexpr std::string_view mark = "\xef\xbb\xbf";
  std::string_view rest = text;
  while (rest.starts_with(mark)) rest.remove_prefix(mark.size());
  return with_plain_line_ends(rest);
}

std::string fold(std::string_view name) {
  std::string folded = plain_marks(name);
  std::size_t size = 0;
  bool gap = false;
  char last = 0;
  for (const char letter : folded) {
    if (letter == ' ' || letter == '-' || letter == '_' || (letter >= '\t' && letter <= '\r')) {
      gap = size > 0;
      continue;
    }
    if (std::exchange(gap, false)) folded[size++] = '-';
    // In UTF-8, the capitals from À to Þ are as far from their small letters as A is from a.
    const auto byte = static_cast<unsigned char>(letter);
    const bool accented = last == '\xc3' && byte >= 0x80 && byte <= 0x9e && byte != 0x97;
    last = letter;
    folded[size++] = static_cast<char>(accented || (byte >= 'A' && byte <= 'Z') ? byte + 32 : byte);
  }
  folded.resize(size);
  return folded;
}

std::vector<std::string> action_words(std::string_view text) {
  constexpr std::string_view breaks = " \t\r\n:/";
  std::vector<std::string> words;
  for (std::size_t from = text.find_first_not_of(breaks); from != std::string_view::npos;) {
    const std::size_t to = text.find_first_of(breaks, from);
    words.emplace_back(text.substr(from, to - from));
    from = text.find_first_not_of(breaks, to);
  }
  return words;
}

std::string capital(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
  }
  return text;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
  const std::string typed = fold(word);
  if (typed.empty() || typed.size() > 100) return "";
  std::size_t least = std::clamp<std::size_t>(typed.size() / 3, 1, 3) + 1;
  std::string_view nearest;
  for (const std::string_view candidate : known) {
    const std::string folded = fold(candidate);
    const bool shortened = typed.size() >= 4 && folded.starts_with(typed);
    const bool far = typed.size() >= folded.size() + least || folded.size() >= typed.size() + least;
    if (far && !shortened) continue;
    const std::size_t distance = shortened ? 1 : edit_distance(typed, folded);
    if (distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  return nearest.empty() ? "" : "; did you mean '" + std::string(nearest) + "'?";
}

}  // namespace acies
