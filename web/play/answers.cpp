#include "web/play/answers.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <vector>

#include <fmt/format.h>

#include "core/record/lines.hpp"

namespace acies::web {
namespace {

constexpr std::size_t most_answers = 32;
constexpr std::size_t longest_answer = 64;

bool fits_an_answer(unsigned char letter) {
  return std::isalnum(letter) != 0 || letter == '_' || letter == '.' || letter == '-';
}

}  // namespace

std::string write_answers(const std::array<Answers, 2>& answers) {
  std::string text;
  for (std::size_t side = 0; side < answers.size(); ++side) {
    for (const auto& [question, answer] : answers[side])
      text += fmt::format("{}{}.{}.{}", text.empty() ? "" : ",", side + 1, question, answer);
  }
  std::ranges::replace(text, ' ', '_');
  return text;
}

std::array<Answers, 2> read_answers(std::string_view text) {
  std::array<Answers, 2> answers;
  for (const std::string_view raw : words_of(text, ",")) {
    std::string entry(raw.substr(0, longest_answer));
    // Mail may have wrapped it.
    std::erase_if(entry, [](unsigned char letter) { return !fits_an_answer(letter); });
    std::ranges::replace(entry, '_', ' ');
    const std::vector<std::string_view> parts = words_of(entry, ".");
    if (parts.size() != 3 || (parts[0] != "1" && parts[0] != "2")) continue;
    Answers& own = answers[parts[0] == "1" ? 0 : 1];
    if (own.size() < most_answers) own.emplace(parts[1], parts[2]);
  }
  return answers;
}

}  // namespace acies::web
