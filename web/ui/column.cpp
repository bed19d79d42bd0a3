#include "web/ui/column.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/format.h>

#include "web/render/fonts.hpp"

namespace acies::web {
namespace {

constexpr float plate_padding = 5;

/// As much of one run as sits on one line.
struct Piece {
  const Run* run = nullptr;
  std::string_view text;
  float x = 0;
  float width = 0;  ///< Without a space at its end.
};

using Line = std::vector<Piece>;

float width_of(theme::Type type, std::string_view text) { return measure_text(type, text).x; }

/// The length of `text` without its last character, which may be several bytes.
std::size_t without_last(std::string_view text) {
  std::size_t size = text.size() - 1;
  while (size > 0 && (static_cast<unsigned char>(text[size]) & 0xc0U) == 0x80U) --size;
  return size;
}

/// The next word of `rest`, or as much of it as fits in `width`.
std::string_view next_word(const Run& run, std::string_view rest, float width) {
  std::string_view word = run.plate != 0 ? rest : rest.substr(0, rest.find_first_of(" \n"));
  while (width_of(run.type, word) > width && !word.empty() && without_last(word) > 0) {
    word = word.substr(0, without_last(word));
  }
  return word;
}

std::vector<Line> break_lines(std::span<const Run> runs, float width) {
  std::vector<Line> lines(1);
  float x = 0;
  for (const Run& run : runs) {
    for (std::string_view rest = run.text; !rest.empty();) {
      if (rest.front() == ' ' || rest.front() == '\n') {
        x = rest.front() == ' ' ? x + width_of(run.type, " ") : 0;
        if (rest.front() == '\n') lines.emplace_back();
        rest.remove_prefix(1);
        continue;
      }
      const std::string_view word = next_word(run, rest, width);
      rest.remove_prefix(word.size());
      const float wide = width_of(run.type, word) + (run.plate != 0 ? 2 * plate_padding : 0);
      const bool punctuation = word.size() <= 2 && std::string_view(".,;:)").contains(word.front());
      // An opening bracket goes with the run that follows it.
      const bool opens = rest.empty() && word == "(" && &run != &runs.back();
      const Run& next = *(&run + (opens ? 1 : 0));
      const float tied = opens ? width_of(next.type, next_word(next, next.text, width)) : 0;
      if (x + wide + tied > width && !lines.back().empty() && !punctuation) {
        lines.emplace_back();
        x = 0;
      }
      Line& line = lines.back();
      if (line.empty() || line.back().run != &run) line.push_back({&run, word, x});
      line.back().text = {line.back().text.begin(), word.end()};
      x += wide;
      line.back().width = x - line.back().x;
    }
  }
  return lines;
}

void draw_piece(Ui& ui, const Piece& piece, Rect rect) {
  const Run& run = *piece.run;
  const float top = rect.centre().y - (line_height(run.type) / 2);
  if (run.plate != 0) ui.fill({{rect.min.x, top + 1}, {rect.max.x, rect.max.y}}, run.plate, 4);
  ui.text(run.type, {rect.min.x + (run.plate != 0 ? plate_padding : 0), top}, run.colour,
          piece.text);
  if (run.underlined) {
    const float y = std::floor(rect.max.y) - 3;
    ui.fill({{rect.min.x, y}, {rect.max.x, y + 1}}, run.colour);
  }
  if (run.tap) {
    const ImVec2 size{std::max(rect.width(), theme::touch_target), theme::touch_target};
    ui.add({.id = fmt::format("link:{:.0f},{:.0f}", rect.min.x, rect.min.y + ui.scrolled()),
            .label = std::string(run.text),
            .rect = Rect::around(rect.centre(), size),
            .padded = true,
            .tap = [deed = run.tap](ImVec2) { deed(); }});
  }
}

}  // namespace

Rect Column::take(float height) {
  const Rect rect{at_, at_ + ImVec2{width_, height}};
  at_.y += height;
  return rect;
}

void Column::text(theme::Type type, ImU32 colour, std::string_view words, Align align) {
  if (!words.empty()) runs(std::array{Run{words, type, colour}}, align);
}

void Column::runs(std::span<const Run> runs, Align align) {
  std::vector<Run> enlarged;
  if (ui_.print() > 1) {
    enlarged.assign(runs.begin(), runs.end());
    // A title is large already, and would only be broken in the middle of its words.
    for (Run& run : enlarged)
      run.type.size = std::max(run.type.size, std::min(run.type.size, 17.F) * ui_.print());
    runs = enlarged;
  }
  float height = 0;
  for (const Run& run : runs) height = std::max(height, std::round(run.type.size * leading_));
  const std::vector<Line> lines = break_lines(runs, width_);
  if (ui_.reading() && !runs.empty()) {
    std::string words;
    for (const Run& run : runs) words += run.text;
    ui_.narrate({at_, at_ + ImVec2{width_, height * static_cast<float>(lines.size())}}, words,
                runs.front().type.face == theme::Face::title);
  }
  const bool hushed = ui_.hush(true);
  for (const Line& line : lines) {
    const Rect row = take(height);
    if (line.empty() || !ui_.visible(row)) continue;
    const float spare = width_ - line.back().x - line.back().width;
    const float left = row.min.x + (align == Align::centre ? spare / 2 : 0);
    for (const Piece& piece : line) {
      const float x = left + piece.x;
      draw_piece(ui_, piece, {{x, row.min.y}, {x + piece.width, row.max.y}});
    }
  }
  ui_.hush(hushed);
}

void Column::hairline(ImU32 colour) { ui_.fill(take(1), colour); }

Column Column::inset(float left, float right) const {
  return {ui_, at_ + ImVec2{left, 0}, width_ - left - right};
}

void Column::follow(const Column& inner) { at_.y = std::max(at_.y, inner.at_.y); }

float height_of(Ui& ui, float width, const Content& content) {
  ui.push_clip({});
  Column column(ui, {0, 0}, width);
  content(column);
  ui.pop_clip();
  return column.at().y;
}

void set_midway(Ui& ui, Rect rect, const Content& content) {
  const float spare = std::max(rect.height() - height_of(ui, rect.width(), content), 0.F);
  Column column(ui, rect.min + ImVec2{0, std::floor(spare / 2)}, rect.width());
  content(column);
}

std::string shortened(theme::Type type, std::string_view words, float width) {
  if (width_of(type, words) <= width) return std::string(words);
  while (!words.empty() && width_of(type, words) + width_of(type, "...") > width) {
    words = words.substr(0, without_last(words));
  }
  return std::string(words) + "...";
}

}  // namespace acies::web
