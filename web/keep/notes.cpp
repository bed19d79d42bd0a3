#include "web/keep/notes.hpp"

#include <span>
#include <vector>

#include <fmt/format.h>

#include "core/record/lines.hpp"
#include "core/record/link.hpp"
#include "core/record/open.hpp"
#include "core/record/record.hpp"

namespace acies::web {

std::string write_notes(Match& match, bool unbegun) {
  std::string text = unbegun ? "unbegun\n" : "";
  const bool in_own_turn = match.seen() && !match.waiting() && !match.game().result();
  if (match.seats().by_link() && !match.handed_over() && !in_own_turn) text += "unsent\n";
  const Origin& origin = match.origin();
  if (!origin.parent.empty()) text += fmt::format("parent\t{}\n", origin.parent);
  if (origin.scenario != match.session().scenario())
    text += fmt::format("origin\t{}\n", write_link(write_record(Session(origin.scenario, 0))));
  if (unbegun) {
    for (const std::string& sentence : origin.lost) text += fmt::format("lost\t{}\n", sentence);
    return text;
  }
  text += "unasked";
  for (const std::size_t at : match.unasked_moves()) {
    if (match.seats().person(match.session().moves()[at].side)) text += fmt::format("\t{}", at);
  }
  return text;
}

Notes read_notes(std::string_view text) {
  Notes notes;
  for (const std::string_view line : words_of(text, "\n")) {
    const std::vector<std::string_view> words = words_of(line, "\t");
    const std::string_view keyword = words.empty() ? "" : words.front();
    if (keyword == "unbegun") {
      notes.unbegun = true;
    } else if (keyword == "unsent") {
      notes.unsent = true;
    } else if (keyword == "parent" && words.size() == 2) {
      notes.origin.parent = words[1];
    } else if (keyword == "origin" && words.size() == 2) {
      if (const auto original = open_game(words[1])) notes.origin.scenario = original->scenario();
    } else if (keyword == "lost" && words.size() == 2) {
      notes.origin.lost.emplace_back(words[1]);
    } else if (keyword == "unasked") {
      for (const std::string_view word : std::span(words).subspan(1)) {
        if (const auto at = read_seed(word))
          notes.unasked_moves.insert(static_cast<std::size_t>(*at));
      }
    }
  }
  return notes;
}

}  // namespace acies::web
