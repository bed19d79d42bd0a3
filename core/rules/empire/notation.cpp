#include "core/rules/empire/notation.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "core/game/text.hpp"
#include "core/rules/empire/state.hpp"

namespace acies::empire {
namespace {

enum class Fields : std::uint8_t { none, province, legions, face };

struct Form {
  std::string_view word;
  Fields fields = Fields::none;
};

constexpr EnumTable<Verb, Form, 16> forms{{{
    {"raise", Fields::province},
    {"build", Fields::province},
    {"move", Fields::legions},
    {"attack", Fields::legions},
    {"capital", Fields::province},
    {"emperor", Fields::province},
    {"crown", Fields::province},
    {"donative"},
    {"bribe", Fields::province},
    {"end"},
    {"set", Fields::face},
    {"route", Fields::province},
    {"keep"},
    {"tribute"},
    {"fight"},
    {"flee", Fields::province},
}}};

using Reading = std::expected<Action, std::string>;

Reading misspelt(const Form& form) {
  constexpr EnumTable<Fields, std::string_view, 4> examples{
      {"", ":thrace", ":asia/cilicia, with /3 after it for three legions", ":1"}};
  return std::unexpected(
      fmt::format("'{0}' is written like this: {0}{1}", form.word, examples[form.fields]));
}

Reading unknown_province(const std::string& word) {
  return std::unexpected(
      fmt::format("there is no province '{}'{}", word, suggestion(word, province_names())));
}

/// 0 unless `word` is a number from 1 to `most`.
int number_in(const std::string& word, int most) {
  int number = 0;
  const char* const end = std::to_address(word.end());
  const bool whole = std::from_chars(word.data(), end, number).ptr == end;
  return whole && number > 0 && number <= most ? number : 0;
}

Reading read_legions(Verb verb, const std::vector<std::string>& words) {
  const Province from = province_named(words[1]);
  const Province to = province_named(words[2]);
  if (from == Province::none) return unknown_province(words[1]);
  if (to == Province::none) return unknown_province(words[2]);
  const int count = words.size() == 3 ? 1 : number_in(words[3], most_legions);
  if (count == 0) return std::unexpected(fmt::format("'{}' is not a number of legions", words[3]));
  return make(verb, to, from, count);
}

}  // namespace

bool well_formed(Action action) {
  if (action.verb >= forms.size()) return false;
  const Verb verb = verb_of(action);
  const Province target = target_of(action);
  switch (forms[verb].fields) {
    case Fields::province:
      return target != Province::none && action == make(verb, target);
    case Fields::legions:
      return target != Province::none && all_provinces.has(source_of(action)) && action.value > 0;
    case Fields::face:
      return action.value >= 1 && action.value <= die_faces && action == set_die(action.value);
    default:
      return action == make(verb);
  }
}

std::string word_for(Action action) {
  if (!well_formed(action)) return "?";
  const Form& form = forms[verb_of(action)];
  std::string word(form.word);
  if (form.fields == Fields::none) return word;
  word += ':';
  if (form.fields == Fields::face) return word + std::to_string(action.value);
  if (form.fields == Fields::legions) word += fold(name_of(source_of(action))) + '/';
  word += fold(name_of(target_of(action)));
  return action.value > 1 ? word + '/' + std::to_string(action.value) : word;
}

Reading action_for(std::string_view text) {
  const std::vector<std::string> words = action_words(text);
  const std::string first = words.empty() ? "" : words[0];
  const auto form = std::ranges::find(forms, fold(first), &Form::word);
  if (form == forms.end()) {
    std::array<std::string_view, forms.size()> known;
    std::ranges::transform(forms, known.begin(), &Form::word);
    return std::unexpected(
        fmt::format("there is no action '{}'{}", first, suggestion(first, known)));
  }
  const auto verb = static_cast<Verb>(form - forms.begin());
  if (form->fields == Fields::none) return words.size() == 1 ? make(verb) : misspelt(*form);
  if (form->fields == Fields::legions) {
    return words.size() == 3 || words.size() == 4 ? read_legions(verb, words) : misspelt(*form);
  }
  if (words.size() != 2) return misspelt(*form);
  if (form->fields == Fields::face) {
    if (const int face = number_in(words[1], die_faces)) return set_die(face);
    return std::unexpected(fmt::format("a die shows 1 to 6, not '{}'", words[1]));
  }
  const Province target = province_named(words[1]);
  return target == Province::none ? unknown_province(words[1]) : make(verb, target);
}

}  // namespace acies::empire
