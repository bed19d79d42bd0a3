// The manual's pages and rules, parsed and ready to draw.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/files.hpp"

namespace acies::manual {

/// Where a rule, or one of its sentences, comes from.
enum class Source : std::uint8_t { published, article, unchecked, house };

struct SourceWords {
  std::string_view label;  ///< A page writes it in square brackets.
  std::string_view meaning;
};

/// Indexed by `Source`.
inline constexpr std::array<SourceWords, 4> source_words{{
    {"Published", "A rule of the published game, checked against a public source."},
    {"Article", "Stated in the article that the battle is built from."},
    {"Unchecked", "A rule of the published game as we recall it. It has not been checked."},
    {"House rule", "Our own ruling. It is no part of the published game."},
}};

/// A run of text in one style. Spans carry their own spaces, so draw them end to end.
struct Span {
  enum class Style : std::uint8_t {
    plain,
    bold,
    code,
    link,  ///< To `target`. A rule's id in running text becomes one by itself.
    mark,  ///< Says that what follows, up to the next mark, comes from `source`.
  };

  Style style = Style::plain;
  std::string text;      ///< For a mark, its label.
  std::string target{};  ///< A page's id or a rule's id; see `Manual::locate`.
  Source source = Source::published;
};

using Text = std::vector<Span>;
using Row = std::vector<Text>;

struct Block {
  enum class Kind : std::uint8_t { heading, paragraph, bullet, table, code };

  Kind kind = Kind::paragraph;
  int level = 0;            ///< A heading's: 2 for a section, 3 for a rule or a subsection.
  int number = 0;           ///< A bullet's place in a numbered list, or 0.
  Text text{};              ///< Of a heading, paragraph or bullet.
  std::vector<Row> rows{};  ///< Of a table, the header first. All are of one length.
  std::string code{};       ///< Lines joined by "\n". They must not be wrapped.
};

struct Page {
  std::string id;     ///< Its file's name without ".md": "how-to-play".
  std::string title;  ///< Its top heading, which is not among the blocks.
  std::vector<Block> blocks;
};

/// A place to scroll to.
struct Location {
  std::size_t page = 0;   ///< In `Manual::pages`.
  std::size_t block = 0;  ///< In that page's blocks.
};

struct Rule {
  std::string id;                     ///< "CH-23".
  std::string title;                  ///< "Counting dice".
  Source source = Source::published;  ///< Its first mark; later marks may differ.
  Location heading;
  std::size_t length = 0;  ///< The blocks between its heading and the next.
};

class Manual {
 public:
  /// Parses the files under "manual/". The links in its README.md give their order.
  explicit Manual(std::span<const File> files = shipped_files());

  /// In reading order; the first is for a newcomer.
  [[nodiscard]] const std::vector<Page>& pages() const { return pages_; }
  /// In reading order.
  [[nodiscard]] const std::vector<Rule>& rules() const { return rules_; }

  /// Null if there is no such page.
  [[nodiscard]] const Page* page(std::string_view id) const;
  /// Null if there is no such rule.
  [[nodiscard]] const Rule* rule(std::string_view id) const;
  /// What a rule says, without its heading. It can be read alone.
  [[nodiscard]] std::span<const Block> blocks(const Rule& rule) const;
  /// Where a link leads: to a rule's heading, or to the top of a page.
  [[nodiscard]] std::optional<Location> locate(std::string_view target) const;

 private:
  std::vector<Page> pages_;
  std::vector<Rule> rules_;
};

/// The words without their styles.
std::string plain(const Text& text);

}  // namespace acies::manual
