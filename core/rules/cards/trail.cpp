#include "core/rules/cards/trail.hpp"

#include <algorithm>

#include "core/board/table.hpp"

namespace acies::cards {

Pose Stretch::at(int offset) const { return {point_at({from, heading}, 0, offset), heading}; }

Column Column::form(std::span<const PieceId> units, Pose head) {
  Column column;
  std::ranges::copy(units, column.units.begin());
  column.trail[column.stretches++] = {.from = head.at, .heading = head.heading};
  return column;
}

Column::Spot Column::behind(int distance) const {
  std::size_t stretch = stretches - 1U;
  while (stretch > 0 && distance >= trail[stretch].length) {
    distance -= trail[stretch--].length;
  }
  return {stretch, trail[stretch].length - distance};
}

Pose Column::station(std::size_t rank) const {
  if (rank == 0) {
    const Stretch& latest = trail[stretches - 1U];
    return latest.at(latest.length);
  }
  const Spot spot = behind(static_cast<int>(rank) * column_interval);
  return trail[spot.stretch].at(spot.offset);
}

void Column::extend(Heading heading, int distance) {
  const Place from = station(0).at;
  if (stretches > 1 && trail[stretches - 1U].length == 0) {
    --stretches;  // Nobody follows a wheel on the spot.
  } else if (stretches == trail.size()) {
    std::shift_left(trail.begin(), trail.end(), 1);
    --stretches;
  }
  trail[stretches++] = {
      .from = from, .length = static_cast<std::int16_t>(distance), .heading = heading};
}

void Column::cut(int distance) {
  const Spot spot = behind(distance);
  trail[spot.stretch].length = static_cast<std::int16_t>(spot.offset);
  while (stretches > spot.stretch + 1) {
    trail[--stretches] = {};
  }
}

}  // namespace acies::cards
