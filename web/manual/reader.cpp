#include "web/manual/reader.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "web/manual/blocks.hpp"
#include "web/render/fonts.hpp"
#include "web/ui/button.hpp"

namespace acies::web {
namespace {

constexpr float contents_width = 290;
constexpr float widest_page = 720;
constexpr float cell_width = 10;

/// What the marks in those blocks mean.
void set_sources(Column& column, std::span<const manual::Block> blocks) {
  std::set<manual::Source> sources;
  for (const manual::Block& block : blocks) {
    for (const manual::Span& span : block.text) {
      if (span.style == manual::Span::Style::mark) sources.insert(span.source);
    }
  }
  for (const manual::Source source : sources) {
    const auto [label, meaning] = manual::source_words[static_cast<std::size_t>(source)];
    column.text(theme::small, theme::ink_muted, fmt::format("{}: {}", label, meaning));
  }
}

}  // namespace

void Reader::open(std::string_view target) {
  if (is_open()) trail_.back().depth = page_scroll_.depth();
  const auto location = shipped_manual().locate(target);
  trail_.push_back({.page = location ? location->page : 0, .rule = shipped_manual().rule(target)});
  page_scroll_.go_to(0);
  seeking_ = trail_.back().rule != nullptr;
  listing_ = false;
}

void Reader::go_back() {
  trail_.pop_back();
  page_scroll_.go_to(trail_.back().depth);
  listing_ = false;
}

void Reader::draw_bar(Ui& ui, Rect bar, bool with_contents) {
  Rect row = Rect::around(bar.centre(), {bar.width() - theme::gap, theme::touch_target});
  draw_button_at_right(ui, {"Close", [this] { close(); }}, row);
  if (with_contents) {
    const auto look = listing_ ? Button::Look::lit : Button::Look::plain;
    draw_button_at_right(ui, {"Contents", [this] { listing_ = !listing_; }, look}, row);
  }
  if (trail_.size() > 1) draw_button_at_right(ui, {"Back", [this] { go_back(); }}, row);
  ui.text(theme::heading, {theme::margin, row.centre().y - (line_height(theme::heading) / 2)},
          theme::paper, "Rules");
}

void Reader::set_contents(Column& column) {
  Ui& ui = column.ui();
  const auto& pages = shipped_manual().pages();
  for (const manual::Page& page : pages) {
    const Rect row = column.take(theme::touch_target);
    const std::string id = "page:" + page.id;
    const bool current = &page == &pages[trail_.back().page];
    if (current || ui.hovered(id)) ui.fill(row, theme::raised, theme::corner);
    ui.text(theme::body, {row.min.x + 10, row.centre().y - (line_height(theme::body) / 2)},
            current ? theme::gold : theme::paper,
            shortened(theme::body, page.title, row.width() - 14));
    ui.add_button(id, page.title, row, [this, &page] { open(page.id); });
  }
}

/// No face has letters of one width, so each letter gets a cell.
void Reader::set_code(Column& column, const manual::Block& block) {
  Ui& ui = column.ui();
  const float height = std::round(line_height(theme::small));
  const auto lines = static_cast<float>(std::ranges::count(block.code, '\n') + 1);
  column.gap();
  const Rect rect = column.take((lines * height) + (2 * theme::gap));
  if (!ui.visible(rect)) return;
  ui.fill(rect, theme::faded(theme::paper_shade, 0.5F), theme::corner);

  ui.narrate(rect, block.code);
  float& shift = code_shifts_[&block];
  const ImVec2 start = rect.min + ImVec2{theme::gap - shift, theme::gap};
  ImVec2 pen = start;
  float widest = 0;
  ui.push_clip(rect.grown(-2));
  for (std::string_view rest = block.code; !rest.empty();) {
    std::size_t size = 1;
    while (size < rest.size() && (static_cast<unsigned char>(rest[size]) & 0xc0U) == 0x80U) ++size;
    if (rest.front() == '\n') {
      pen = {start.x, pen.y + height};
    } else {
      draw_spaced_text(ui.list(), theme::small, pen + ImVec2{cell_width, height} / 2, theme::ink,
                       rest.substr(0, size));
      pen.x += cell_width;
      widest = std::max(widest, pen.x - start.x);
    }
    rest.remove_prefix(size);
  }
  ui.pop_clip();

  const float hidden = widest + (2 * theme::gap) - rect.width();
  if (hidden <= 0) shift = 0;
  if (hidden <= 0) return;
  ui.add({.id = fmt::format("code:{}", fmt::ptr(&block)),
          .rect = rect,
          .drag = [this, &shift, hidden](ImVec2 by) {
            shift = std::clamp(shift - by.x, 0.F, hidden);
            page_scroll_.drag(by.y);
          }});
}

void Reader::set_blocks(Column& column, std::size_t from, std::size_t to) {
  const auto& blocks = shipped_manual().pages()[trail_.back().page].blocks;
  for (const manual::Block& block : std::span(blocks).subspan(from, to - from)) {
    if (block.kind == manual::Block::Kind::code) {
      set_code(column, block);
    } else {
      set_block(column, shell_, block);
    }
  }
}

void Reader::set_page(Column& column) {
  const auto& pages = shipped_manual().pages();
  const std::size_t number = trail_.back().page;
  const manual::Rule* rule = trail_.back().rule;
  const float top = column.at().y;
  column.gap(24);
  column.text({theme::Face::title, 28}, theme::ink, pages[number].title);

  std::size_t done = 0;
  if (rule != nullptr) {
    set_blocks(column, 0, rule->heading.block);
    if (std::exchange(seeking_, false)) page_scroll_.go_to(column.at().y - top);
    done = rule->heading.block + 1 + rule->length;
    const Content picked = [&](Column& into) {
      set_blocks(into, rule->heading.block, done);
      into.gap();
      set_sources(into, shipped_manual().blocks(*rule));
    };
    const ImVec2 size{column.width() + 10, height_of(column.ui(), column.width(), picked) + 10};
    const Rect plate{column.at() + ImVec2{-10, 12}, column.at() + size};
    column.ui().fill(plate, theme::faded(theme::white, 0.55F), theme::corner);
    column.ui().outline(plate, theme::gold, theme::corner, 2);
    picked(column);
  }
  set_blocks(column, done, pages[number].blocks.size());

  column.gap(28);
  if (number + 1 < pages.size()) {
    const manual::Page& next = pages[number + 1];
    set_buttons(column, std::array{Button{"Next: " + next.title, [this, &next] { open(next.id); },
                                          Button::Look::on_paper}});
    column.gap(28);
  }
}

void Reader::draw(Ui& ui) {
  const Rect screen = ui.screen();
  const bool beside = screen.width() >= 900;
  ui.fill(screen, theme::panel);
  ui.add_backdrop("manual", screen);
  draw_bar(ui, {screen.min, {screen.max.x, theme::title_height}}, !beside);

  Rect page{{0, theme::title_height}, screen.max};
  if (beside || listing_) {
    const Rect contents{page.min, {beside ? contents_width : page.max.x, page.max.y}};
    contents_scroll_.draw(ui, "contents", contents, theme::gap,
                          [this](Column& column) { set_contents(column); });
    page.min.x = contents.max.x;
  }
  if (page.empty()) return;
  ui.fill(page, theme::paper);
  const float margin = std::floor(std::max((page.width() - widest_page) / 2, 18.F));
  page_scroll_.draw(ui, "page", page, margin, [this](Column& column) { set_page(column); });
}

}  // namespace acies::web
