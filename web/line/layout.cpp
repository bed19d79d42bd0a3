#include "web/line/layout.hpp"

#include <algorithm>
#include <cmath>

#include "web/theme.hpp"

namespace acies::web {
namespace {

constexpr float files = 7;
constexpr int middle_file = 8;
constexpr float row_gap = 7;
constexpr float seat_gap = 5;
constexpr float bench_rim = 7;
constexpr float least_counter = 36;
constexpr float largest_counter = 112;
constexpr float side_width = 196;
/// What the choice of target needs, and what a row of buttons may cover.
constexpr float cards_height = 128;
constexpr float tray_height = 52;

}  // namespace

LineLayout::LineLayout(Rect room, std::size_t units)
    : area(room), beside(room.height() < 440 && room.width() > 500) {
  const bool narrow = room.width() < theme::narrow_screen;
  const float across = room.width() - (beside ? side_width : 0) - (narrow || beside ? 8 : 56);
  foot = beside ? Rect{{room.max.x - side_width, room.min.y + 4}, room.max - ImVec2{4, 4}} : room;
  float lines = 0;
  float below = 0;
  const float widest = std::min((across / files) - (narrow || beside ? 5 : 14), largest_counter);
  for (int width = static_cast<int>(std::max(widest, least_counter));; --width) {
    const auto size = static_cast<float>(width);
    counter = {size, std::round(size * counter_shape)};
    seated = counter * (std::min(size, beside ? 40.F : 56.F) / size);
    clash = std::round(size * 0.78F);
    strip = size < 70 ? 38 : 46;
    lines = (4 * counter.y) + clash + strip + (3 * row_gap);
    below = beside ? 0 : std::max(bench(units).height(), cards_height) + theme::margin;
    if (lines + below + (narrow ? tray_height : (beside ? 8 : room.height() / 8)) <=
            room.height() ||
        size <= least_counter)
      break;
  }
  pitch = std::floor(std::min(across / files, counter.x * 1.36F));
  const float spare = std::max(room.height() - lines - below - (narrow ? tray_height : 0), 0.F);
  const float top = room.min.y + std::max(std::floor(spare * (narrow ? 0.85F : 0.72F)), 3.F);
  middle = {std::floor(room.centre().x - (beside ? side_width / 2 : 0)),
            top + (2 * counter.y) + row_gap + (clash / 2)};
  if (!beside) foot.min.y = top + lines + 10;
}

Rect LineLayout::space(Place at) const {
  const float front = (clash + counter.y) / 2;
  const float behind = counter.y + row_gap;
  const float down = at.y < 2 ? -front - (at.y == 0 ? behind : 0)
                              : front + (at.y == 3 ? behind + strip + row_gap : 0);
  return Rect::around(middle + ImVec2{static_cast<float>(at.x - middle_file) * pitch / 2, down},
                      counter);
}

Rect LineLayout::chances(Place at) const {
  const Rect above = space(at);
  return Rect::around({above.centre().x, above.max.y + row_gap + (strip / 2)},
                      {std::min(pitch - 3, counter.x + 22), strip});
}

std::size_t LineLayout::seats_across() const {
  const float room = foot.width() - (2 * bench_rim) + seat_gap;
  return static_cast<std::size_t>(std::max(room / (seated.x + seat_gap), 1.F));
}

Rect LineLayout::bench(std::size_t count) const {
  const std::size_t rows = (std::max<std::size_t>(count, 1) + seats_across() - 1) / seats_across();
  const std::size_t across =
      std::clamp<std::size_t>(count, 3, std::max<std::size_t>(seats_across(), 3));
  const ImVec2 size{(static_cast<float>(across) * (seated.x + seat_gap)) - seat_gap,
                    (static_cast<float>(rows) * (seated.y + seat_gap)) - seat_gap};
  return Rect::around({foot.centre().x, foot.min.y + bench_rim + (size.y / 2)}, size)
      .grown(bench_rim);
}

Rect LineLayout::seat(std::size_t position, std::size_t count) const {
  const std::size_t row = position / seats_across();
  const std::size_t in_row = std::min(seats_across(), count - (row * seats_across()));
  const float along =
      static_cast<float>(position % seats_across()) - (static_cast<float>(in_row - 1) / 2);
  return Rect::around(
      {foot.centre().x + (along * (seated.x + seat_gap)),
       foot.min.y + bench_rim + (seated.y / 2) + (static_cast<float>(row) * (seated.y + seat_gap))},
      seated);
}

}  // namespace acies::web
