#include "core/manual/markdown.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace acies::manual {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::string_view digits = "0123456789";
constexpr std::string_view fence = "```";

bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r";
  const std::size_t first = text.find_first_not_of(blanks);
  return first == npos ? "" : text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

/// Removes and returns what comes before the next `separator`, which goes too.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view head = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), head.size() + 1));
  return head;
}

/// What lies between `open`, with which `text` starts, and `close`. Removes all three.
std::optional<std::string> take_between(std::string_view& text, std::string_view open,
                                        std::string_view close) {
  const std::size_t end = text.starts_with(open) ? text.find(close, open.size()) : npos;
  if (end == npos) return std::nullopt;
  std::string inside(text.substr(open.size(), end - open.size()));
  text.remove_prefix(end + close.size());
  return inside;
}

/// A link or a source mark.
std::optional<Span> take_bracketed(std::string_view& text) {
  std::string_view rest = text;
  const auto label = take_between(rest, "[", "]");
  if (!label) return std::nullopt;
  if (auto target = take_between(rest, "(", ")")) {
    if (target->ends_with(".md")) target->resize(target->size() - 3);
    text = rest;
    return Span{.style = Span::Style::link, .text = *label, .target = *target};
  }
  const auto words = std::ranges::find(source_words, *label, &SourceWords::label);
  if (words == source_words.end()) return std::nullopt;
  text = rest;
  return Span{.style = Span::Style::mark,
              .text = *label,
              .source = static_cast<Source>(words - source_words.begin())};
}

std::optional<Span> take_styled(std::string_view& text, bool link_rules) {
  if (auto code = take_between(text, "`", "`")) return Span{Span::Style::code, *code};
  if (auto bold = take_between(text, "**", "**")) return Span{Span::Style::bold, *bold};
  if (const std::size_t length = link_rules ? rule_id_length(text) : 0) {
    const std::string id(text.substr(0, length));
    text.remove_prefix(length);
    return Span{.style = Span::Style::link, .text = id, .target = id};
  }
  return take_bracketed(text);
}

Text parse_text(std::string_view text, bool link_rules = true) {
  Text spans;
  bool within_word = false;  // The end of "UTF-8" has the shape of a rule id.
  while (!text.empty()) {
    if (auto span = take_styled(text, link_rules && !within_word)) {
      spans.push_back(std::move(*span));
      within_word = false;
      continue;
    }
    if (spans.empty() || spans.back().style != Span::Style::plain) spans.emplace_back();
    spans.back().text += text.front();
    within_word = is_capital(text.front());
    text.remove_prefix(1);
  }
  return spans;
}

/// The marker with which a line starts a list item.
struct Marker {
  std::size_t length = 0;
  int number = 0;
};

std::optional<Marker> list_marker(std::string_view line) {
  if (line.starts_with("- ")) return Marker{.length = 2};
  const std::size_t stop = line.find_first_not_of(digits);
  if (stop == 0 || stop == npos || !line.substr(stop).starts_with(". ")) return std::nullopt;
  Marker marker{.length = stop + 2};
  std::from_chars(&line[0], &line[stop], marker.number);
  return marker;
}

int heading_level(std::string_view line) {
  const std::size_t hashes = line.find_first_not_of('#');
  return hashes != npos && line[hashes] == ' ' ? static_cast<int>(hashes) : 0;
}

std::string_view next_line(std::string_view rest) { return trim(take_until(rest, '\n')); }

bool continues_text(std::string_view line) {
  return !line.empty() && !line.starts_with('|') && !line.starts_with(fence) &&
         heading_level(line) == 0 && !list_marker(line);
}

Block take_prose(std::string_view& rest) {
  const std::string_view first = trim(take_until(rest, '\n'));
  const auto marker = list_marker(first);
  std::string words(first.substr(marker ? marker->length : 0));
  while (continues_text(next_line(rest))) {
    words += ' ';
    words += trim(take_until(rest, '\n'));
  }
  return {.kind = marker ? Block::Kind::bullet : Block::Kind::paragraph,
          .number = marker ? marker->number : 0,
          .text = parse_text(words)};
}

Block take_heading(std::string_view& rest) {
  const std::string_view line = trim(take_until(rest, '\n'));
  return {.kind = Block::Kind::heading,
          .level = heading_level(line),
          .text = parse_text(trim(line.substr(line.find(' '))), /*link_rules=*/false)};
}

Block take_table(std::string_view& rest) {
  Block table{.kind = Block::Kind::table};
  for (int count = 0; next_line(rest).starts_with('|'); ++count) {
    std::string_view line = trim(take_until(rest, '\n')).substr(1);
    if (count == 1 && line.find_first_not_of("|-: ") == npos) continue;
    Row row;
    while (!line.empty()) row.push_back(parse_text(trim(take_until(line, '|'))));
    if (!table.rows.empty()) row.resize(table.rows.front().size());
    table.rows.push_back(std::move(row));
  }
  return table;
}

Block take_code(std::string_view& rest) {
  Block block{.kind = Block::Kind::code};
  take_until(rest, '\n');
  while (!rest.empty()) {
    const std::string_view line = take_until(rest, '\n');
    if (trim(line) == fence) break;
    block.code += line.substr(0, line.find('\r'));
    block.code += '\n';
  }
  if (!block.code.empty()) block.code.pop_back();
  return block;
}

}  // namespace

std::size_t rule_id_length(std::string_view text) {
  if (text.size() < 4 || !is_capital(text[0]) || !is_capital(text[1]) || text[2] != '-') return 0;
  const std::size_t end = std::min(text.size(), text.find_first_not_of(digits, 3));
  return end > 3 ? end : 0;
}

Page parse_page(std::string_view id, std::string_view markdown) {
  Page page{.id = std::string(id)};
  while (!markdown.empty()) {
    const std::string_view line = next_line(markdown);
    if (line.empty()) {
      take_until(markdown, '\n');
    } else if (heading_level(line) == 1 && page.title.empty()) {
      page.title = plain(take_heading(markdown).text);
    } else if (heading_level(line) > 0) {
      page.blocks.push_back(take_heading(markdown));
    } else if (line.starts_with(fence)) {
      page.blocks.push_back(take_code(markdown));
    } else if (line.starts_with('|')) {
      page.blocks.push_back(take_table(markdown));
    } else {
      page.blocks.push_back(take_prose(markdown));
    }
  }
  return page;
}

}  // namespace acies::manual
