#include "core/scenario/entry.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <expected>
#include <utility>

// toml++ asserts that a table's name starts soundly, and with NDEBUG assumes so, just before it
// reports the case where it does not.
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)

#include <fmt/format.h>
#include <toml++/toml.h>

#include "core/game/text.hpp"
#include "core/scenario/screening.hpp"

namespace acies {
namespace {

const toml::node& node_of(const void* node) { return *static_cast<const toml::node*>(node); }

int line_of(const toml::node& node) { return static_cast<int>(node.source().begin.line); }

std::string replaced(std::string text, std::initializer_list<std::string_view> olds,
                     std::string_view replacement) {
  for (const std::string_view old : olds) {
    std::string result;
    std::size_t from = 0;
    for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, from)) {
      result.append(text, from, at - from).append(replacement);
      from = at + old.size();
    }
    text = result.append(text, from);
  }
  return text;
}

/// Undoes what a word processor does to TOML: curly quotes and no-break spaces.
std::string straightened(std::string text) {
  text = replaced(std::move(text), {"\u201c", "\u201d", "\u201e", "\u00ab", "\u00bb"}, "\"");
  text = replaced(std::move(text), {"\u2018", "\u2019"}, "'");
  return replaced(std::move(text), {"\u00a0", "\u202f", "\u200b", "\ufeff"}, " ");
}

/// The likeliest cause of one of the parser's errors, which speak of TOML's grammar.
std::string_view likely_cause(std::string_view error) {
  constexpr std::string_view unquoted = R"(Words need quotes round them, as in title = "The ford")";
  constexpr std::array<std::pair<std::string_view, std::string_view>, 12> causes{{
      {"redefine", "Give each key and each [table] once; a list of tables takes [[two brackets]]"},
      {"escape", R"(Write a backslash twice, as \\)"},
      {"parsing string", "Is a closing quote missing?"},
      {"parsing literal string", "Is a closing quote missing?"},
      {"expected '='", "Each line is key = value, and a key with a space needs quotes"},
      {"parsing array", "Is a comma or a ] missing, here or on the line above?"},
      {"parsing inline table", "A { } goes on one line, with a comma between its keys"},
      {"table header", "A table's name looks like [map] or [[side]]"},
      {"expected a comment", "Is a quote out of place? Each key needs a line of its own"},
      {"value type", unquoted},
      {"parsing boolean", unquoted},
      {"parsing floating", unquoted},
  }};
  for (const auto& [sign, cause] : causes) {
    if (error.contains(sign)) return cause;
  }
  return "";
}

std::expected<toml::table, Fault> parsed(std::string text) {
  if (auto fault = screen(text)) return std::unexpected(std::move(*fault));
  toml::parse_result result = toml::parse(text);
  if (result) return std::move(result).table();
  const std::string_view error = result.error().description();
  const std::string_view cause = likely_cause(error);
  return std::unexpected(Fault{
      static_cast<int>(result.error().source().begin.line),
      fmt::format("this is not valid TOML. {}{}{}", error, cause.empty() ? "" : ". ", cause)});
}

std::optional<std::size_t> choose(const Entry& entry, const std::string& word,
                                  std::span<const std::string_view> words, std::string_view kind) {
  const std::string folded = fold(word);
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (fold(words[at]) == folded) {
      return at;
    }
  }
  std::string help = suggestion(word, words);
  if (help.empty() && words.size() <= 24) {
    for (const std::string_view known : words) {
      help += fmt::format("{}'{}'", help.empty() ? "; choose from " : ", ", known);
    }
  }
  entry.fault(fmt::format("unknown {} '{}'{}", kind, word, help));
  return std::nullopt;
}

}  // namespace

void Entry::fault(std::string text, int lines_down) const {
  faults_->push_back({line_ == 0 ? 0 : line_ + lines_down, std::move(text)});
}

const Entry& Entry::required() const {
  if (node_ == nullptr) {
    fault(fmt::format("'{}' is missing", key_));
  }
  return *this;
}

Entry Entry::operator[](std::string_view key) const {
  const toml::table* const table = node_ == nullptr ? nullptr : node_of(node_).as_table();
  if (table != nullptr) {
    const std::string wanted = fold(key);
    for (const auto& [name, value] : *table) {
      if (fold(name.str()) == wanted) {
        return {&value, std::string(key), line_of(value), *faults_};
      }
    }
  }
  return {nullptr, std::string(key), line_, *faults_};
}

std::vector<Entry> Entry::members() const {
  std::vector<Entry> found;
  if (node_ == nullptr) {
    return found;
  }
  const toml::table* const table = node_of(node_).as_table();
  if (table == nullptr) {
    fault(fmt::format("'{}' must be a table of keys and values", key_));
    return found;
  }
  for (const auto& [name, value] : *table) {
    found.emplace_back(&value, std::string(name.str()), line_of(value), *faults_);
  }
  std::ranges::stable_sort(found, {}, &Entry::line);
  return found;
}

std::vector<Entry> Entry::items() const {
  if (node_ == nullptr) {
    return {};
  }
  const toml::array* const list = node_of(node_).as_array();
  if (list == nullptr) {
    return {*this};
  }
  std::vector<Entry> found;
  for (const toml::node& item : *list) {
    found.emplace_back(&item, key_, line_of(item), *faults_);
  }
  return found;
}

void Entry::allow(std::span<const std::string_view> keys) const {
  std::vector<bool> seen(keys.size());
  for (const Entry& member : members()) {
    if (const auto at = member.key_choice(keys, "key")) {
      if (seen[*at]) {
        member.fault(fmt::format("'{}' is given twice", keys[*at]));
      }
      seen[*at] = true;
    }
  }
}

bool Entry::is_text() const { return node_ != nullptr && node_of(node_).is_string(); }

bool Entry::is_false() const {
  return node_ != nullptr &&
         (is_text() ? fold(text()) == "false" : node_of(node_).value_exact<bool>() == false);
}

std::vector<std::string> Entry::lines() const {
  if (!is_text()) {
    if (node_ != nullptr) {
      fault(fmt::format("'{}' must be text in quotes", key_));
    }
    return {};
  }
  std::vector<std::string> found(1);
  for (const char letter : node_of(node_).as_string()->get()) {
    if (letter == '\n') {
      found.emplace_back();
    } else {
      found.back() += letter;
    }
  }
  return found;
}

int Entry::height() const {
  return node_ == nullptr ? 0 : static_cast<int>(node_of(node_).source().end.line) - line_ + 1;
}

std::string Entry::text(std::string_view fallback) const {
  std::string joined;
  for (const std::string& line : lines()) {
    for (const char letter : line + ' ') {
      const bool space = static_cast<unsigned char>(letter) <= ' ' || letter == '\x7f';
      if (!space || (!joined.empty() && joined.back() != ' ')) {
        joined += space ? ' ' : letter;
      }
    }
  }
  return joined.empty() ? std::string(fallback) : joined.substr(0, joined.size() - 1);
}

int Entry::number(int least, int most, int fallback) const {
  if (node_ == nullptr) {
    return fallback;
  }
  std::optional<std::int64_t> value;
  if (is_text()) {
    const std::string digits = text();
    const char* const end = std::to_address(digits.end());
    std::int64_t parsed = 0;
    if (const auto read = std::from_chars(digits.data(), end, parsed);
        read.ec == std::errc{} && read.ptr == end) {
      value = parsed;
    }
  } else {
    value = node_of(node_).value_exact<std::int64_t>();
  }
  if (!value || *value < least || *value > most) {
    fault(fmt::format("'{}' must be a whole number from {} to {}", key_, least, most));
    return fallback;
  }
  return static_cast<int>(*value);
}

bool Entry::flag(bool fallback) const {
  if (node_ == nullptr || is_false()) {
    return node_ == nullptr && fallback;
  }
  if (is_text() ? fold(text()) == "true" : node_of(node_).is_boolean()) {
    return true;
  }
  fault(fmt::format("'{}' must be true or false", key_));
  return fallback;
}

std::optional<std::size_t> Entry::choice(std::span<const std::string_view> words,
                                         std::string_view kind) const {
  if (node_ != nullptr && !is_text()) {
    fault(fmt::format("'{}' must name a {}, in quotes", key_, kind));
  }
  return is_text() ? choose(*this, text(), words, kind) : std::nullopt;
}

std::optional<std::size_t> Entry::key_choice(std::span<const std::string_view> words,
                                             std::string_view kind) const {
  return choose(*this, key_, words, kind);
}

std::string Entry::toml() const {
  const toml::node& node = node_of(node_);
  std::string parts;
  if (node.is_table() || node.is_array()) {
    for (const Entry& part : node.is_table() ? members() : items()) {
      parts += parts.empty() ? "" : ", ";
      parts += (node.is_table() ? toml_string(part.key()) + " = " : "") + part.toml();
    }
    return node.is_table() ? "{ " + parts + " }" : '[' + parts + ']';
  }
  if (node.is_boolean()) {
    return flag() ? "true" : "false";
  }
  return is_text() ? toml_string(text()) : std::to_string(node.value_or(std::int64_t{0}));
}

struct Document::Table {
  toml::table root;
};

Document::Document(std::string_view text, Faults& faults)
    : table_(std::make_unique<Table>()), faults_(&faults) {
  auto table = parsed(std::string(text));
  if (!table) {
    // Curly quotes inside a sound file are the author's own, so this is only a second try.
    auto again = parsed(straightened(std::string(text)));
    if (again || again.error().line > table.error().line) table = std::move(again);
  }
  if (table) {
    table_->root = std::move(*table);
  } else {
    faults.push_back(std::move(table.error()));
  }
}

Document::~Document() = default;

Entry Document::root() const {
  return {static_cast<const toml::node*>(&table_->root), "", 0, *faults_};
}

void Document::inherit(const Document& base, std::initializer_list<std::string_view> left_out) {
  for (const auto& [name, value] : base.table_->root) {
    if (!root()[name.str()] && std::ranges::find(left_out, name.str()) == left_out.end()) {
      // A copied value keeps no line, so no fault points at a line of the wrong file.
      table_->root.insert(name.str(), value);
    }
  }
}

std::string toml_string(std::string_view text) {
  return '"' + replaced(replaced(std::string(text), {"\\"}, "\\\\"), {"\""}, "\\\"") + '"';
}

}  // namespace acies
