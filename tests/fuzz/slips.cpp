#include "tests/fuzz/slips.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace acies::tests {
namespace {

struct Piece {
  std::size_t at;
  std::size_t size;
};

std::size_t any_below(std::size_t count, Random& random) {
  return random.below(static_cast<std::uint32_t>(count));
}

/// What lies between two of `ends`, somewhere in the text.
Piece any_between(std::string_view text, std::string_view ends, Random& random) {
  const std::size_t at = text.find_last_of(ends, any_below(text.size(), random)) + 1;
  return {at, std::min(text.find_first_of(ends, at), text.size()) - at};
}

std::string with_another_number(std::string text, Random& random) {
  constexpr std::string_view digits = "0123456789";
  constexpr std::array<int, 12> edges{-1, 26, 64, 65, 99, 127, 200, 255, 256, 999, 9999, 999999};
  const std::size_t at = text.find_first_of(digits, any_below(text.size(), random));
  if (at == std::string::npos) return text;
  const int number = random.below(3) == 0 ? edges[any_below(edges.size(), random)]
                                          : static_cast<int>(random.below(14));
  return text.replace(at, text.find_first_not_of(digits, at) - at, std::to_string(number));
}

}  // namespace

std::string with_a_slip(std::string text, Random& random) {
  if (text.empty()) return text;
  constexpr std::array<std::string_view, 4> ends{"\n", "\n,{}&", "\n\"", "\n =:()"};
  const std::string_view between = ends[any_below(ends.size(), random)];
  const Piece place = any_between(text, between, random);
  const Piece source = any_between(text, between, random);
  const std::string other = text.substr(source.at, source.size);
  switch (random.below(6)) {
    case 0:
      return text.erase(place.at, place.size + 1);
    case 1:
      return text.insert(place.at, text.substr(place.at, place.size + 1));
    case 2:
      return text.replace(place.at, place.size, other);
    case 3:
      text[any_below(text.size(), random)] = static_cast<char>(' ' + random.below(95));
      return text;
    default:
      return with_another_number(std::move(text), random);
  }
}

}  // namespace acies::tests
