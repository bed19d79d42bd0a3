#include "core/rules/governor/notation.hpp"

#include <utility>

#include <fmt/format.h>

#include "core/game/text.hpp"

namespace acies::governor {
namespace {

struct Form {
  std::string_view word;
  std::string_view fields;  ///< `l` for a legion, `s` a space, `u` a unit and `b` a bribe.
  std::string_view example;
};

/// In the order of `Verb`.
constexpr std::array<Form, 23> forms{{
    {"march", "ls", ":xx/silures"},
    {"suppress", "ls", ":xx/silures"},
    {"garrison", "ls", ":xx/silures"},
    {"peace", "ls", ":xx/silures"},
    {"battle", "ls", ":xx/silures"},
    {"negotiate", "sb", ":silures/2"},
    {"attach", "l", ":ix"},
    {"reorganise", "", ""},
    {"pass", "", ""},
    {"join", "l", ":ix"},
    {"go", "", ""},
    {"defend", "l", ":ix"},
    {"promote", "lu", ":ii/1"},
    {"pick", "lu", ":ix/2"},
    {"send", "l", ":ii"},
    {"swap", "lu", ":ii/1"},
    {"hire", "u", ":par1"},
    {"recruit", "", ""},
    {"dismiss", "", ""},
    {"build", "s", ":iceni"},
    {"buy", "", ""},
    {"done", "", ""},
    {"delegate", "", ""},
}};
constexpr auto first_verb = static_cast<std::size_t>(Verb::march);

std::string field_word(char field, Action action) {
  if (field == 'l') return fold(numerals[legion_of(action)]);
  if (field == 's') return fold(name_of(space_of(action)));
  if (field == 'b' || rank_of(member_of(action)) > 0) return std::to_string(action.value);
  return std::string(id_of(chit_of(member_of(action))));
}

/// Gives what is wrong with the word, or nothing.
std::string read_field(char field, const std::string& word, Action& action) {
  const std::string folded = fold(word);
  if (field == 'l') {
    for (const Legion legion : all_legions) {
      if (folded == fold(numerals[legion])) action.piece = piece_of(legion);
    }
    if (action.piece != PieceId::none) return "";
    return fmt::format("there is no legion '{}': they are ii, ix and xx", word);
  }
  if (field == 's') {
    std::vector<std::string_view> names;
    for (const Space space : all_spaces) {
      if (folded == fold(names.emplace_back(name_of(space)))) action.place = place_of(space);
    }
    if (action.place != nowhere) return "";
    return fmt::format("there is no tribe or camp '{}'{}", word, suggestion(word, names));
  }
  if (word == "1" || word == "2" || word == "3") {
    action.value = static_cast<std::int16_t>(word[0] - '0');
    return "";
  }
  if (field == 'b') return fmt::format("a bribe is 1, 2 or 3 coins, not '{}'", word);
  if (!tribal_units.has(chit_named(word))) {
    return fmt::format("there is no unit '{}': give a rank from 1 to 3, or an id like par1", word);
  }
  action.value = static_cast<std::int16_t>(auxiliary(chit_named(word)));
  return "";
}

}  // namespace

std::string word_for(Action action) {
  const Form& form = forms[action.verb - first_verb];
  std::string word(form.word);
  char joint = ':';
  for (const char field : form.fields)
    word += std::exchange(joint, '/') + field_word(field, action);
  return word;
}

std::expected<Action, std::string> action_for(std::string_view text) {
  const std::vector<std::string> words = action_words(text);
  const std::string first = words.empty() ? "" : words[0];
  const std::string folded = fold(first) == "reorganize" ? "reorganise" : fold(first);
  const auto at =
      static_cast<std::size_t>(std::ranges::find(forms, folded, &Form::word) - forms.begin());
  if (at == forms.size()) {
    std::array<std::string_view, forms.size()> known;
    std::ranges::transform(forms, known.begin(), &Form::word);
    return std::unexpected(
        fmt::format("there is no action '{}' on the map{}", first, suggestion(first, known)));
  }
  const Form& form = forms[at];
  if (words.size() != form.fields.size() + 1) {
    return std::unexpected(
        fmt::format("'{0}' is written like this: {0}{1}", form.word, form.example));
  }
  Action action = make(static_cast<Verb>(first_verb + at));
  for (std::size_t field = 0; field < form.fields.size(); ++field) {
    std::string fault = read_field(form.fields[field], words[field + 1], action);
    if (!fault.empty()) return std::unexpected(std::move(fault));
  }
  return action;
}

}  // namespace acies::governor
