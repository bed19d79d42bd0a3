#include "web/manual/blocks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <vector>

#include <fmt/format.h>

#include "web/render/fonts.hpp"

namespace acies::web {
namespace {

using manual::Block;
using manual::Span;

constexpr float cell_padding = 6;

/// Indexed by `manual::Source`.
constexpr std::array source_colours{theme::good, theme::blue.body, theme::neutral, theme::gold};

std::vector<Run> runs_of(const Shell& shell, const manual::Text& text, theme::Type type) {
  std::vector<Run> runs;
  for (const Span& span : text) {
    Run run{span.text, type, theme::ink};
    if (span.style == Span::Style::bold) run.type.face = theme::Face::bold;
    if (span.style == Span::Style::code) run.colour = theme::blue.body;
    if (span.style == Span::Style::mark) {
      run.type = theme::small;
      run.plate =
          theme::blend(theme::paper, source_colours[static_cast<std::size_t>(span.source)], 0.3F);
    }
    if (span.style == Span::Style::link && shipped_manual().locate(span.target)) {
      const manual::Rule* rule = shipped_manual().rule(span.text);
      if (rule != nullptr) run.text = rule->title;
      run.colour = theme::red.body;
      run.underlined = true;
      run.tap = [&] { shell.open_manual(span.target); };
    }
    runs.push_back(std::move(run));
  }
  return runs;
}

void set_heading(Column& column, const Block& block) {
  const std::string words = manual::plain(block.text);
  column.gap(block.level <= 2 ? 26 : 20);
  column.text(block.level <= 2 ? theme::heading : theme::prompt, theme::ink, words);
}

/// A wide table on a narrow page: each row is a heading with its cells listed under it.
void set_records(Column& column, const Shell& shell, const std::vector<manual::Row>& rows) {
  for (const manual::Row& row : std::span(rows).subspan(1)) {
    column.hairline(theme::paper_shade);
    column.gap(cell_padding);
    column.runs(runs_of(shell, row.front(), theme::strong));
    for (std::size_t at = 1; at < row.size(); ++at) {
      if (row[at].empty()) continue;
      const std::string label = manual::plain(rows.front()[at]) + ": ";
      std::vector<Run> runs = runs_of(shell, row[at], theme::small);
      runs.insert(runs.begin(), {label, theme::small, theme::ink_muted});
      column.runs(runs);
    }
    column.gap(cell_padding);
  }
}

/// Each column gets its longest word, and a share of the rest by how much it has to say. Empty if
/// the words alone leave too little.
std::vector<float> column_widths(const std::vector<manual::Row>& rows, float width) {
  std::vector<float> least(rows.front().size());
  std::vector<float> wanted(least.size());
  for (const manual::Row& row : rows) {
    for (std::size_t at = 0; at < row.size(); ++at) {
      std::string words = manual::plain(row[at]);
      wanted[at] = std::max(wanted[at], measure_text(theme::strong, words).x);
      std::ranges::replace(words, ' ', '\n');
      least[at] = std::max(least[at], measure_text(theme::strong, words).x + (2 * cell_padding));
    }
  }
  const float spare = width - std::accumulate(least.begin(), least.end(), 0.F);
  const float total = std::accumulate(wanted.begin(), wanted.end(), 1.F);
  if (spare < 0 || (spare < width / 3 && total > 2 * width)) return {};
  for (std::size_t at = 0; at < least.size(); ++at) least[at] += spare * wanted[at] / total;
  return least;
}

void set_table(Column& column, const Shell& shell, const std::vector<manual::Row>& rows) {
  const float print = column.ui().print();
  const std::vector<float> widths = column_widths(rows, column.width() / print);
  if (widths.empty()) {
    set_records(column, shell, rows);
    return;
  }
  for (const manual::Row& row : rows) {
    const theme::Type type{&row == rows.data() ? theme::Face::bold : theme::Face::text,
                           theme::small.size};
    column.gap(cell_padding);
    ImVec2 corner = column.at();
    if (column.ui().reading() && &row != rows.data()) {
      std::string words;
      for (std::size_t at = 0; at < row.size(); ++at) {
        const std::string head = manual::plain(rows.front()[at]);
        words += fmt::format("{}{}{}{}", at == 0 ? "" : " · ", head, head.empty() ? "" : ": ",
                             manual::plain(row[at]));
      }
      column.ui().narrate({corner, corner + ImVec2{column.width(), 1}}, words);
    }
    const bool hushed = column.ui().hush(true);
    for (std::size_t at = 0; at < row.size(); ++at) {
      Column cell(column.ui(), corner, (widths[at] - (2 * cell_padding)) * print);
      cell.runs(runs_of(shell, row[at], type));
      column.follow(cell);
      corner.x += widths[at] * print;
    }
    column.ui().hush(hushed);
    column.gap(cell_padding);
    column.hairline(theme::paper_shade);
  }
}

}  // namespace

void set_bullet(Column& column, std::string_view mark, std::span<const Run> runs) {
  column.ui().text(theme::body, column.at() + ImVec2{4, 0}, theme::ink_muted, mark);
  Column item = column.inset(26);
  item.runs(runs);
  column.follow(item);
}

const manual::Manual& shipped_manual() {
  static const manual::Manual parsed;
  return parsed;
}

void set_block(Column& column, const Shell& shell, const Block& block) {
  if (block.kind == Block::Kind::heading) {
    set_heading(column, block);
    return;
  }
  column.gap(block.kind == Block::Kind::bullet ? 5 : 9);
  if (block.kind == Block::Kind::table) {
    set_table(column, shell, block.rows);
  } else if (block.kind == Block::Kind::bullet) {
    set_bullet(column, block.number > 0 ? fmt::format("{}.", block.number) : "•",
               runs_of(shell, block.text, theme::body));
  } else {
    column.runs(runs_of(shell, block.text, theme::body));
  }
}

}  // namespace acies::web
