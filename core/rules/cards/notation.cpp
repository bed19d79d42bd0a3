#include "core/rules/cards/notation.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include <fmt/format.h>

#include "core/game/text.hpp"

namespace acies::cards {
namespace {

enum class Argument : std::uint8_t { none, card, piece, place, number, stride };

struct VerbWord {
  std::string_view word;
  Argument argument;
  std::string_view example;
};

/// Indexed by `Verb`.
constexpr std::array<VerbWord, 25> verbs{{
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
    {"move", Argument::stride, "-30/6.5"},
    {"weave", Argument::stride, "-30/6.5"},
    {"back", Argument::stride, "2"},
    {"retreat", Argument::stride, "left"},
    {"disband", Argument::none, ""},
    {"throw", Argument::none, ""},
    {"ignore:sword", Argument::none, ""},
    {"relieve", Argument::number, "1"},
}};

/// Indexed by one more than the wheel of a stride that falls back.
constexpr std::array<std::string_view, 3> lean_words{"left", "straight", "right"};
constexpr int degrees_a_step = 15;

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
                       battle.customs().free_moves ? std::to_string(index(piece) + 1)
                                                   : battle.field().name(battle.at(piece)));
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
  return mistake("there is no {} '{}' on this map", battle.phrases().place, word);
}

std::optional<int> whole_number(std::string_view digits) {
  int number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return error == std::errc{} && end == digits.data() + digits.size() ? std::optional(number)
                                                                      : std::nullopt;
}

Reading read_numbered_piece(const Battle& battle, Verb verb, std::string_view word) {
  const bool leader = word.starts_with(leader_prefix);
  const int number = whole_number(word.substr(leader ? leader_prefix.size() : 0)).value_or(0);
  if (number < 1 || number > std::ssize(battle.setup().muster)) {
    return mistake("there is no piece '{}': they are numbered from 1 to {}", word,
                   battle.setup().muster.size());
  }
  const auto piece = static_cast<PieceId>(number - 1);
  if (leader && !battle.is_leader(piece)) {
    return mistake("piece {} is not a leader", number);
  }
  return make(verb, piece);
}

/// `text` is the whole action as it was typed, since folding it would lose a minus sign.
Reading read_stride(Verb gait, std::string_view text) {
  const VerbWord& form = verbs[static_cast<std::size_t>(gait)];
  std::string figures(text);
  std::erase_if(figures,
                [](char letter) { return std::string_view(" \t\r\n:+").contains(letter); });
  figures.erase(0, form.word.size());
  const std::size_t cut = figures.find('/');
  const bool wheels = cut != std::string::npos;
  const auto degrees = wheels ? whole_number(std::string_view(figures).substr(0, cut)) : 0;
  const auto length = inches.read(std::string_view(figures).substr(wheels ? cut + 1 : 0));
  if (!degrees || !length || wheels == (gait == Verb::back)) {
    return mistake("'{0}' takes {2}, as in {0}:{1}", form.word, form.example,
                   gait == Verb::back ? "inches" : "a wheel in degrees and then inches");
  }
  if (*degrees % degrees_a_step != 0 || *degrees < -360 || *degrees > 360) {
    return mistake("a wheel goes by steps of 15 degrees, up to 90, not by {}", *degrees);
  }
  return make(Stride{gait, *degrees / degrees_a_step, *length});
}

std::string stride_word(Stride stride) {
  if (stride.gait == Verb::fall_back) {
    const std::size_t lean = static_cast<std::size_t>(stride.wheel) + 1;
    return std::string(lean < lean_words.size() ? lean_words[lean] : "?");
  }
  const std::string length = inches.number(stride.distance);
  return stride.gait == Verb::back ? length
                                   : fmt::format("{}/{}", stride.wheel * degrees_a_step, length);
}

/// The table's forms of `move`, `retreat` and `ignore`, and its other strides.
std::optional<Reading> read_table_form(const Battle& battle, Verb verb, std::string_view word,
                                       std::string_view text) {
  if (verb == Verb::weave || verb == Verb::back) {
    return read_stride(verb, text);
  }
  if (!battle.customs().free_moves) {
    return std::nullopt;
  }
  if (verb == Verb::move && !word.contains('x')) {
    return read_stride(Verb::forward, text);
  }
  if (verb == Verb::retreat && word != off_field && !word.contains('x')) {
    for (std::size_t lean = 0; lean < lean_words.size(); ++lean) {
      if (word == lean_words[lean]) {
        return make(Stride{Verb::fall_back, static_cast<int>(lean) - 1, 0});
      }
    }
    return mistake(
        "a unit retreats left, straight or right, and a leader to a point such as 26x22");
  }
  if (verb == Verb::ignore && word == "sword") {
    return make(Verb::ignore_sword);
  }
  return std::nullopt;
}

Reading read_piece(const Battle& battle, Verb verb, std::string_view word) {
  if (battle.customs().free_moves) {
    return read_numbered_piece(battle, verb, word);
  }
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
    const bool numbered = form.argument == Argument::piece && battle.customs().free_moves;
    return mistake("'{0}' needs more, as in {0}:{1}", form.word, numbered ? "12" : form.example);
  }
  if (form.argument == Argument::number) {
    const bool digit = word.size() == 1 && word[0] >= '0' && word[0] <= '9';
    return digit ? Reading(make(verb, word[0] - '0'))
                 : mistake("'{}' is no number of {}", word,
                           verb == Verb::ignore ? "flags" : "places");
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
  } else if (form.argument == Argument::stride) {
    argument = stride_word(stride_of(action));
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
      const std::string rest = words.substr(std::min(words.size(), word.size() + 1));
      const auto reading = read_table_form(battle, static_cast<Verb>(verb), rest, text);
      return reading ? *reading : read_argument(battle, static_cast<Verb>(verb), rest);
    }
    known.push_back(word);
  }
  const std::string first = words.substr(0, words.find('-'));
  return mistake("there is no action '{}'{}", first, suggestion(first, known));
}

}  // namespace acies::cards
