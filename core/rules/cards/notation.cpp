#include "core/rules/cards/notation.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "core/game/text.hpp"

namespace acies::cards {
namespace {

enum class Argument : std::uint8_t { none, card, piece, place, number };

struct VerbWord {
  std::string_view word;
  Argument argument;
  std::string_view example;
};

/// Indexed by `Verb`.
constexpr std::array<VerbWord, 17> verbs{{
    {"play", Argument::card, "two-left"},
    {"redraw", Argument::none, ""},
    {"discard", Argument::card, "two-left"},
    {"order", Argument::piece, "E4"},
    {"rally", Argument::piece, "E4"},
    {"select", Argument::piece, "E4"},
    {"move", Argument::place, "E4"},
    {"attack", Argument::piece, "E4"},
    {"fire", Argument::piece, "E4"},
    {"skirmish", Argument::piece, "E4"},
    {"stand", Argument::none, ""},
    {"evade", Argument::none, ""},
    {"strike-first", Argument::none, ""},
    {"ignore", Argument::number, "1"},
    {"retreat", Argument::place, "E4"},
    {"advance", Argument::none, ""},
    {"done", Argument::none, ""},
}};

constexpr std::string_view leader_prefix = "leader-";
constexpr std::string_view off_field = "off";

using Reading = std::expected<Action, std::string>;

template <typename... Values>
std::unexpected<std::string> mistake(fmt::format_string<Values...> pattern, Values&&... values) {
  return std::unexpected(fmt::format(pattern, std::forward<Values>(values)...));
}

std::string piece_word(const Battle& battle, PieceId piece) {
  if (battle.exists(piece) && battle.present.has(piece)) {
    const bool attached = battle.is_leader(piece) && battle.paired(piece);
    return fmt::format("{}{}", attached ? leader_prefix : "",
                       battle.field().name(battle.at(piece)));
  }
  int number = 0;
  for (const PieceId reserve : battle.reserves(battle.active)) {
    ++number;
    if (reserve == piece) {
      return fmt::format("reserve-{}", number);
    }
  }
  return "?";
}

Reading read_card(Verb verb, const std::string& word) {
  std::vector<std::string_view> known;
  for (const Card card : all_cards) {
    if (word == facts(card).id || word == fold(facts(card).title)) {
      return make(verb, card);
    }
    known.push_back(facts(card).id);
  }
  return mistake("there is no card '{}'{}", word, suggestion(word, known));
}

Reading read_place(const Battle& battle, Verb verb, std::string_view word) {
  if (verb == Verb::retreat && word == off_field) {
    return make(verb, nowhere);
  }
  if (const auto place = battle.field().find(word)) {
    return make(verb, *place);
  }
  return mistake("there is no hex '{}' on this map", word);
}

Reading read_piece(const Battle& battle, Verb verb, std::string_view word) {
  if (word.starts_with("reserve")) {
    for (const PieceId reserve : battle.reserves(battle.active)) {
      if (word == piece_word(battle, reserve)) {
        return make(verb, reserve);
      }
    }
    return mistake("there is no '{}' waiting to arrive", word);
  }
  const bool leader = word.starts_with(leader_prefix);
  const Reading hex = read_place(battle, verb, word.substr(leader ? leader_prefix.size() : 0));
  if (!hex) {
    return hex;
  }
  const PieceId piece = leader ? battle.leader_at(hex->place) : battle.piece_at(hex->place);
  if (piece == PieceId::none) {
    return mistake("there is no {} in {}", leader ? "leader" : "piece",
                   battle.field().name(hex->place));
  }
  return make(verb, piece);
}

Reading read_argument(const Battle& battle, Verb verb, const std::string& word) {
  const VerbWord& form = verbs[static_cast<std::size_t>(verb)];
  if (form.argument == Argument::none) {
    return word.empty() ? Reading(make(verb)) : mistake("'{}' takes nothing after it", form.word);
  }
  if (word.empty()) {
    return mistake("'{0}' needs more, as in {0}:{1}", form.word, form.example);
  }
  if (form.argument == Argument::number) {
    const bool digit = word.size() == 1 && word[0] >= '0' && word[0] <= '9';
    return digit ? Reading(make(verb, word[0] - '0')) : mistake("'{}' is no number of flags", word);
  }
  if (form.argument == Argument::card) {
    return read_card(verb, word);
  }
  return form.argument == Argument::place ? read_place(battle, verb, word)
                                          : read_piece(battle, verb, word);
}

}  // namespace

std::string write_action(const Battle& battle, Action action) {
  if (action.verb >= verbs.size()) {
    return "?";
  }
  const VerbWord& form = verbs[action.verb];
  std::string argument = "?";
  if (form.argument == Argument::none) {
    return std::string(form.word);
  }
  if (form.argument == Argument::piece) {
    argument = piece_word(battle, action.piece);
  } else if (form.argument == Argument::number) {
    argument = std::to_string(action.value);
  } else if (form.argument == Argument::place) {
    argument =
        battle.field().contains(action.place) ? battle.field().name(action.place) : off_field;
  } else if (index(card_of(action)) < card_kinds) {
    argument = facts(card_of(action)).id;
  }
  return fmt::format("{}:{}", form.word, argument);
}

std::expected<Action, std::string> read_action(const Battle& battle, std::string_view text) {
  std::string spaced(text);
  std::ranges::replace(spaced, ':', ' ');
  const std::string words = fold(spaced);
  std::vector<std::string_view> known;
  for (std::size_t verb = 0; verb < verbs.size(); ++verb) {
    const std::string_view word = verbs[verb].word;
    if (words == word || words.starts_with(fmt::format("{}-", word))) {
      return read_argument(battle, static_cast<Verb>(verb),
                           words.substr(std::min(words.size(), word.size() + 1)));
    }
    known.push_back(word);
  }
  const std::string first = words.substr(0, words.find('-'));
  return mistake("there is no action '{}'{}", first, suggestion(first, known));
}

}  // namespace acies::cards
