#include "core/manual/manual.hpp"

#include <algorithm>
#include <utility>

#include "core/manual/markdown.hpp"

namespace acies::manual {
namespace {

constexpr std::string_view folder = "manual/";
constexpr std::string_view ending = ".md";
constexpr std::string_view contents_id = "README";

std::vector<Page> parse_pages(std::span<const File> files) {
  std::vector<Page> pages;
  for (const auto& [name, bytes] : files) {
    if (!name.starts_with(folder) || !name.ends_with(ending)) continue;
    const std::size_t length = name.size() - folder.size() - ending.size();
    pages.push_back(parse_page(name.substr(folder.size(), length), bytes));
  }
  return pages;
}

/// Removes the contents page and follows its order. Pages that it leaves out come last.
void arrange(std::vector<Page>& pages) {
  const auto found = std::ranges::find(pages, contents_id, &Page::id);
  if (found == pages.end()) return;
  const Page contents = std::move(*found);
  pages.erase(found);

  auto next = pages.begin();
  for (const Block& block : contents.blocks) {
    for (const Span& span : block.text) {
      const auto page = std::ranges::find(next, pages.end(), span.target, &Page::id);
      if (page != pages.end()) std::rotate(next++, page, page + 1);
    }
  }
}

Source first_source(std::span<const Block> blocks) {
  for (const Block& block : blocks) {
    const auto mark = std::ranges::find(block.text, Span::Style::mark, &Span::style);
    if (mark != block.text.end()) return mark->source;
  }
  return Source::house;  // What names no source must not pass for the published game.
}

std::optional<Rule> rule_at(const std::vector<Page>& pages, Location at) {
  const std::span<const Block> blocks = std::span(pages[at.page].blocks).subspan(at.block);
  if (blocks.front().kind != Block::Kind::heading) return std::nullopt;
  const std::string heading = plain(blocks.front().text);
  const std::size_t id_length = rule_id_length(heading);
  if (id_length == 0) return std::nullopt;

  const auto end = std::ranges::find(blocks.subspan(1), Block::Kind::heading, &Block::kind);
  const std::span<const Block> body(blocks.begin() + 1, end);
  return Rule{.id = heading.substr(0, id_length),
              .title = heading.substr(std::min(heading.size(), id_length + 1)),
              .source = first_source(body),
              .heading = at,
              .length = body.size()};
}

}  // namespace

Manual::Manual(std::span<const File> files) : pages_(parse_pages(files)) {
  arrange(pages_);
  for (std::size_t page = 0; page < pages_.size(); ++page) {
    for (std::size_t block = 0; block < pages_[page].blocks.size(); ++block) {
      if (auto found = rule_at(pages_, {page, block})) rules_.push_back(std::move(*found));
    }
  }
}

const Page* Manual::page(std::string_view id) const {
  const auto found = std::ranges::find(pages_, id, &Page::id);
  return found == pages_.end() ? nullptr : &*found;
}

const Rule* Manual::rule(std::string_view id) const {
  const auto found = std::ranges::find(rules_, id, &Rule::id);
  return found == rules_.end() ? nullptr : &*found;
}

std::span<const Block> Manual::blocks(const Rule& rule) const {
  return std::span(pages_[rule.heading.page].blocks).subspan(rule.heading.block + 1, rule.length);
}

std::optional<Location> Manual::locate(std::string_view target) const {
  if (const Rule* found = rule(target)) return found->heading;
  if (const Page* found = page(target)) {
    return Location{.page = static_cast<std::size_t>(found - pages_.data())};
  }
  return std::nullopt;
}

std::string plain(const Text& text) {
  std::string words;
  for (const Span& span : text) words += span.text;
  return words;
}

}  // namespace acies::manual
