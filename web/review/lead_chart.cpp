#include "web/review/lead_chart.hpp"

#include <algorithm>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "web/render/fonts.hpp"
#include "web/render/shapes.hpp"
#include "web/review/plot.hpp"

namespace acies::web {
namespace {

/// Above and below the line's reach, so that it never crosses a side's name.
constexpr float name_band = 26;
constexpr float axis_height = 24;
/// Points closer than this would only make the line look frayed.
constexpr float least_step = 7;

/// Where each estimate of the line falls. Turns are equally wide, and so are the changes in a turn.
std::vector<ImVec2> points_in(const Reading& reading, Rect plot) {
  const Review& review = reading.review;
  const auto level = [&](std::size_t at) {
    const auto lead = static_cast<float>(seen_by(reading.upper, review.line[at]));
    return plot.centre().y - (plot.height() * lead / 2000);
  };
  const auto changes = [](const Review::Beat& beat) { return beat.shift.total() != 0; };
  std::vector<ImVec2> points{{plot.min.x, level(0)}};
  for (const Review::Turn& turn : review.turns) {
    const float pitch = plot.width() / static_cast<float>(review.turns.size());
    const auto beats = std::span(review.beats).first(turn.end_beat).subspan(turn.first_beat);
    const auto count = static_cast<float>(std::ranges::count_if(beats, changes));
    for (const Review::Beat& beat : beats) {
      const float share = changes(beat) ? 1 / count : 0;
      const float step = pitch * (count > 0 ? share : 1 / static_cast<float>(beats.size()));
      points.emplace_back(points.back().x + step, level(points.size()));
    }
  }
  return points;
}

/// Adds `points` to `line`, leaving out those that crowd it but never the last.
void extend(std::vector<ImVec2>& line, std::span<const ImVec2> points) {
  for (const ImVec2& point : points) {
    const bool clear = line.empty() || (point.x - line.back().x >= least_step &&
                                        points.back().x - point.x >= least_step / 2);
    if (clear || (&point == &points.back() && length(point - line.back()) > 0))
      line.push_back(point);
  }
}

std::span<const ImVec2> stretch_of(std::span<const ImVec2> points, const Review::Turning& turning) {
  return points.first(turning.end_beat + 1).subspan(turning.first_beat);
}

/// The line passes exactly through both ends of every turning point.
std::vector<ImVec2> line_through(std::span<const ImVec2> points, const Review& review) {
  std::vector<ImVec2> line;
  std::size_t from = 0;
  for (const Review::Turning& turning : review.turnings) {
    extend(line, points.first(turning.first_beat + 1).subspan(from));
    extend(line, stretch_of(points, turning));
    from = turning.end_beat;
  }
  extend(line, points.subspan(from));
  return line;
}

/// Segment by segment, since a polyline grows spikes at its sharp corners.
void stroke(ImDrawList& list, std::span<const ImVec2> line, ImU32 colour, float width) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    list.AddCircleFilled(line[at], width / 2, colour);
    if (at > 0) list.AddPolyline(&line[at - 1], 2, colour, ImDrawFlags_None, width);
  }
}

/// Each side has its half of `frame`, and colours what of the line is in it.
void draw_halves(Ui& ui, const Reading& reading, Rect frame, std::span<const ImVec2> line,
                 float width) {
  const float middle = on_pixel(frame.centre()).y;
  for (const bool upper : {true, false}) {
    const ImU32 colour = reading.livery(upper ? reading.upper : opponent(reading.upper)).body;
    Rect half = frame;
    (upper ? half.max.y : half.min.y) = middle;
    ui.push_clip(half);
    ui.fill(frame, theme::blend(theme::leaf, colour, 0.07F), theme::corner);
    draw_wash(ui.list(), line, upper ? frame.max.y : frame.min.y, theme::faded(colour, 0.36F));
    ui.fill({{frame.min.x, middle - 0.5F}, {frame.max.x, middle + 0.5F}}, theme::ink_muted);
    stroke(ui.list(), line, colour, width);
    ui.pop_clip();
  }
}

/// Numbers as many turns as there is room for, each under the middle of its own stretch.
void draw_axis(Ui& ui, const Reading& reading, std::span<const ImVec2> points, Rect row) {
  const std::vector<Review::Turn>& turns = reading.review.turns;
  if (turns.empty()) return;
  const int count = turns.back().number - turns.front().number + 1;
  int every = 1;
  for (const int round : {2, 5, 10, 20, 50, 100}) {
    if (row.width() * static_cast<float>(every) < 36 * static_cast<float>(count)) every = round;
  }
  float taken = std::numeric_limits<float>::lowest();
  for (auto first = turns.begin(); first != turns.end();) {
    const int number = first->number;
    const auto end = std::find_if(first, turns.end(),
                                  [&](const Review::Turn& turn) { return turn.number != number; });
    const bool opens = first == turns.begin();
    const std::string words = opens ? reading.name(*first) : std::to_string(number);
    const float x = (points[first->first_beat].x + points[(end - 1)->end_beat].x) / 2;
    const Rect rect =
        Rect::around({x, row.centre().y}, measure_text(theme::small, words)).pushed_into(row);
    if (opens || (number % every == 0 && rect.min.x > taken + theme::gap)) {
      ui.text(theme::small, rect.min, theme::ink_muted, words);
      taken = rect.max.x;
    }
    first = end;
  }
}

void draw_turnings(Ui& ui, const Reading& reading, std::span<const ImVec2> points, Rect frame) {
  const std::vector<Review::Turning>& turnings = reading.review.turnings;
  for (const Review::Turning& turning : turnings) {
    std::vector<ImVec2> swing;
    extend(swing, stretch_of(points, turning));
    stroke(ui.list(), swing, theme::ink, 4);
  }
  const ImVec2 size{(2 * numeral_radius) + 4, (2 * numeral_radius) + 4};
  Rect last{};
  int number = 0;
  for (const Review::Turning& turning : turnings) {
    Rect mark = Rect::around(points[turning.end_beat], size).pushed_into(frame);
    if (!mark.within(last).empty()) {
      const float y = last.centre().y + (mark.centre().y > last.centre().y ? size.y : -size.y);
      mark = Rect::around({mark.centre().x, y}, size);
    }
    draw_numeral(ui, mark.centre(), ++number, reading.livery(turning.gainer()).body);
    last = mark;
  }
}

}  // namespace

void draw_lead_chart(Ui& ui, const Reading& reading, Rect rect) {
  if (!ui.visible(rect)) return;
  const Rect frame{rect.min, rect.max - ImVec2{0, axis_height}};
  const ImVec2 inset{numeral_radius + 3, name_band};
  const std::vector<ImVec2> points = points_in(reading, {frame.min + inset, frame.max - inset});
  draw_halves(ui, reading, frame, line_through(points, reading.review), 2);
  for (const Side side : {reading.upper, opponent(reading.upper)}) {
    constexpr theme::Type type{theme::Face::title, 15};
    const float y = side == reading.upper ? frame.min.y + 4 : frame.max.y - 3 - line_height(type);
    ui.text(type, {frame.min.x + inset.x, y}, reading.livery(side).body, reading.ahead(side));
  }
  draw_axis(ui, reading, points, {{rect.min.x, frame.max.y}, rect.max});
  draw_turnings(ui, reading, points, frame);
}

void draw_lead_sketch(Ui& ui, const Reading& reading, Rect rect) {
  if (!ui.visible(rect)) return;
  const std::vector<ImVec2> points = points_in(reading, rect.grown(-4));
  draw_halves(ui, reading, rect, line_through(points, reading.review), 1.5F);
}

}  // namespace acies::web
