#include "web/review/lead_chart.hpp"

#include <algorithm>
#include <limits>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "web/render/fonts.hpp"
#include "web/render/shapes.hpp"
#include "web/review/plot.hpp"

namespace acies::web {
namespace {

/// Above and below the line's reach, so that it never crosses a side's name.
constexpr float name_band = 27;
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
    draw_wash(ui.list(), line, upper ? frame.max.y : frame.min.y, theme::faded(colour, 0.5F));
    ui.fill({{frame.min.x, middle - 0.5F}, {frame.max.x, middle + 0.5F}}, theme::ink_muted);
    stroke(ui.list(), line, colour, width);
    ui.pop_clip();
  }
}

/// A card ruled at every quarter of the chance of winning.
void draw_ground(Ui& ui, Rect frame, Rect plot) {
  ui.fill(frame, theme::leaf, theme::corner);
  for (const float share : {0.F, 0.25F, 0.75F, 1.F}) {
    const ImVec2 left = on_pixel({plot.min.x, plot.min.y + (plot.height() * share)});
    ui.fill({left, {plot.max.x, left.y + 1}}, theme::faded(theme::paper_shade, 0.6F));
  }
  ui.outline(frame, theme::paper_shade, theme::corner, 1);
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

/// Each number stands just past the end of its swing, or as near as it can without hiding `taken`.
void draw_turnings(Ui& ui, const Reading& reading, std::span<const ImVec2> points, Rect frame,
                   std::vector<Rect> taken) {
  const std::vector<Review::Turning>& turnings = reading.review.turnings;
  for (const Review::Turning& turning : turnings) {
    std::vector<ImVec2> swing;
    extend(swing, stretch_of(points, turning));
    stroke(ui.list(), swing, reading.livery(turning.gainer()).dark, 4.5F);
  }
  constexpr float reach = numeral_radius + 2;
  int number = 0;
  for (const Review::Turning& turning : turnings) {
    const float onward = turning.gainer() == reading.upper ? -reach : reach;
    Rect mark;
    for (const float steps : {1.F, 0.F, -1.F, 3.F, -3.F}) {
      mark =
          Rect::around(points[turning.end_beat] + ImVec2{0, onward * steps}, {2 * reach, 2 * reach})
              .pushed_into(frame);
      if (std::ranges::all_of(taken, [&](Rect other) { return mark.within(other).empty(); })) break;
    }
    draw_numeral(ui, mark.centre(), ++number, reading.livery(turning.gainer()).body);
    taken.push_back(mark);
  }
}

}  // namespace

void draw_lead_chart(Ui& ui, const Reading& reading, Rect rect) {
  if (!ui.visible(rect)) return;
  const Rect frame{rect.min, rect.max - ImVec2{0, axis_height}};
  const ImVec2 inset{1, name_band};
  const Rect plot{frame.min + inset, frame.max - inset};
  const std::vector<ImVec2> points = points_in(reading, plot);
  draw_ground(ui, frame, plot);
  draw_halves(ui, reading, frame, line_through(points, reading.review), 2);
  std::vector<Rect> names;
  for (const Side side : {reading.upper, opponent(reading.upper)}) {
    constexpr theme::Type type{theme::Face::title, 15};
    const std::string name = reading.ahead(side);
    const ImVec2 corner{frame.min.x + 12, 4 + (side == reading.upper ? frame.min.y : plot.max.y)};
    ui.text(type, corner, reading.livery(side).body, name);
    names.push_back({corner, corner + measure_text(type, name)});
  }
  draw_axis(ui, reading, points, {{rect.min.x, frame.max.y}, rect.max});
  draw_turnings(ui, reading, points, frame.grown(-1), std::move(names));
}

void draw_lead_sketch(Ui& ui, const Reading& reading, Rect rect) {
  if (!ui.visible(rect)) return;
  const std::vector<ImVec2> points = points_in(reading, rect.grown(-1));
  draw_halves(ui, reading, rect, line_through(points, reading.review), 1.5F);
}

}  // namespace acies::web
