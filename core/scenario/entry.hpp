// Typed reading of a TOML file, which notes each mistake with its line and carries on.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/fault.hpp"

namespace acies {

/// A value in a file, or the absence of one. Keys match in any letter case.
class Entry {
 public:
  Entry(const void* node, std::string key, int line, Faults& faults)
      : node_(node), key_(std::move(key)), line_(line), faults_(&faults) {}

  explicit operator bool() const { return node_ != nullptr; }
  [[nodiscard]] const std::string& key() const { return key_; }
  [[nodiscard]] int line() const { return line_; }
  /// Notes a mistake on this value's line, or `lines_down` below it.
  void fault(std::string text, int lines_down = 0) const;
  /// Notes a mistake if the value is absent.
  [[nodiscard]] const Entry& required() const;

  // Tables and lists. An absent one is empty.

  Entry operator[](std::string_view key) const;
  /// In the order of the file.
  [[nodiscard]] std::vector<Entry> members() const;
  /// A lone value counts as a list of one.
  [[nodiscard]] std::vector<Entry> items() const;
  /// Notes every other key as unknown.
  void allow(std::span<const std::string_view> keys) const;
  void allow(std::initializer_list<std::string_view> keys) const {
    allow(std::span(keys.begin(), keys.size()));
  }

  // Single values. Each gives its fallback if the value is absent or wrong.

  [[nodiscard]] bool is_text() const;
  [[nodiscard]] bool is_false() const;
  /// One line, trimmed, with each run of white space as one space.
  [[nodiscard]] std::string text(std::string_view fallback = {}) const;
  /// The lines of a text as typed.
  [[nodiscard]] std::vector<std::string> lines() const;
  /// The lines of the file that the value covers.
  [[nodiscard]] int height() const;
  [[nodiscard]] int number(int least, int most, int fallback) const;
  [[nodiscard]] bool flag(bool fallback = false) const;
  /// The position of this text among `words`. `kind` names them in the fault: "troop".
  [[nodiscard]] std::optional<std::size_t> choice(std::span<const std::string_view> words,
                                                  std::string_view kind) const;
  /// The same, for the key.
  [[nodiscard]] std::optional<std::size_t> key_choice(std::span<const std::string_view> words,
                                                      std::string_view kind) const;

  /// The value as one line of TOML.
  [[nodiscard]] std::string toml() const;

 private:
  const void* node_;  ///< A `toml::node`, which no header may name.
  std::string key_;
  int line_;
  Faults* faults_;
};

/// A parsed file, which must outlive its entries.
class Document {
 public:
  /// `text` is UTF-8. A file that cannot be parsed adds a fault and is empty.
  Document(std::string_view text, Faults& faults);
  Document(const Document&) = delete;
  Document(Document&&) = delete;
  Document& operator=(const Document&) = delete;
  Document& operator=(Document&&) = delete;
  ~Document();

  [[nodiscard]] Entry root() const;
  /// Takes each top-level key that this file lacks from `base`, except those `left_out`.
  void inherit(const Document& base, std::initializer_list<std::string_view> left_out);

 private:
  struct Table;
  std::unique_ptr<Table> table_;
  Faults* faults_;
};

/// `text` as a TOML string.
std::string toml_string(std::string_view text);

}  // namespace acies
