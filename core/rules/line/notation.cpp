// The words for actions, as README.md lists them.
#include <vector>

#include <fmt/format.h>

#include "core/game/text.hpp"
#include "core/rules/line/clash.hpp"
#include "core/rules/line/line.hpp"
#include "core/rules/line/wording.hpp"

namespace acies::line {
namespace {

/// Both are in the order of `Verb`.
constexpr std::array<std::string_view, 7> verb_words{"place",  "withdraw", "arrange", "confirm",
                                                     "attack", "fill",     "send"};
constexpr std::array<std::string_view, 7> examples{"place:3/F2", "withdraw:3", "arrange", "confirm",
                                                   "attack:E2",  "fill:B1/F5", "send:red"};

using Piece = std::expected<PieceId, std::string>;

std::string_view face_word(const Battle& battle, PieceId warband) {
  return battle.red[index(warband)] ? "red" : "grey";
}

std::unexpected<std::string> no_space(std::string_view word) {
  return std::unexpected(
      fmt::format("there is no space '{}': they are E1 to E13, F1 to F6 and B1 to B7", word));
}

Piece read_piece(const Battle& battle, Verb verb, const std::string& word) {
  if (verb == Verb::send) {
    const std::string face = fold(word) == "gray" ? "grey" : fold(word);
    for (const PieceId warband : next_reserves(battle)) {
      if (face_word(battle, warband) == face) return warband;
    }
    return std::unexpected(fmt::format("no '{}' warband is next to fill a hole", word));
  }
  if (verb == Verb::place || verb == Verb::withdraw) {
    for (std::size_t at = 0; at < battle.terms.unit_count; ++at) {
      if (word == std::to_string(at + 1)) return unit_piece(at);
    }
    return std::unexpected(fmt::format("there is no unit '{}': they are numbered from 1 to {}",
                                       word, battle.terms.unit_count));
  }
  const Space space = space_named(word);
  if (space == Space::none) return no_space(word);
  if (!battle.holds(space)) return std::unexpected(fmt::format("{} is empty", name_of(space)));
  return battle.at(space);
}

}  // namespace

std::string write(const Battle& battle, Action action) {
  const Verb verb = verb_of(action);
  std::string word(verb_words[action.verb]);
  if (verb == Verb::place || verb == Verb::withdraw) {
    word += fmt::format(":{}", index(action.piece) + 1);
  } else if (verb == Verb::attack || verb == Verb::fill) {
    word += ':' + name_of(battle.space_of(action.piece));
  } else if (verb == Verb::send) {
    word += fmt::format(":{}", face_word(battle, action.piece));
  }
  return action.place == nowhere ? word : word + '/' + name_of(space_at(action.place));
}

std::expected<Action, std::string> read(const Battle& battle, std::string_view text) {
  const std::vector<std::string> words = action_words(text);
  const std::string first = words.empty() ? "" : words[0];
  const auto at =
      static_cast<std::size_t>(std::ranges::find(verb_words, fold(first)) - verb_words.begin());
  if (at == verb_words.size()) {
    return std::unexpected(
        fmt::format("there is no action '{}' in a battle{}", first, suggestion(first, verb_words)));
  }
  if (words.size() != action_words(examples[at]).size()) {
    return std::unexpected(
        fmt::format("'{}' is written like this: {}", verb_words[at], examples[at]));
  }
  const auto verb = static_cast<Verb>(at);
  if (words.size() == 1) return make(verb);
  const Piece piece = read_piece(battle, verb, words[1]);
  if (!piece) return std::unexpected(piece.error());
  if (words.size() == 2) return make(verb, *piece);
  const Space space = space_named(words[2]);
  if (space == Space::none) return no_space(words[2]);
  return make(verb, *piece, space);
}

}  // namespace acies::line
