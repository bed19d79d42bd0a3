#include "core/rules/cards/table/slide.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/rules/cards/table/bases.hpp"

namespace acies::cards {
namespace {

/// More than rounding can move any corner of a base.
constexpr Wide blur = Wide{6} * unity;

struct Steps {
  int first = 0;
  int last = 0;

  [[nodiscard]] bool has(int step) const { return step >= first && step <= last; }
};

/// The steps of a slide during which one unit keeps to one straight line.
struct Lane {
  PieceId unit = PieceId::none;
  Pose line;
  Heading facing = Heading::none;
  int start = 0;  ///< How far along the line step 0 would be.
  int pace = 0;   ///< How far each step goes along it; negative backwards.
  Steps steps;

  [[nodiscard]] int offset(int step) const { return start + (step * pace); }
  [[nodiscard]] Pose at(int step) const { return {point_at(line, 0, offset(step)), facing}; }
};

Wide floor_of(Wide over, Wide under) { return (over - (over < 0 ? under - 1 : 0)) / under; }

/// Leaves the steps at which two shadows, `apart` at step 0, are nearer than `width`.
void narrow(Steps& steps, Wide apart, Wide closing, Wide width) {
  if (closing == 0) {
    steps.last = std::abs(apart) < width ? steps.last : -1;
    return;
  }
  apart = closing < 0 ? -apart : apart;
  closing = std::abs(closing);
  steps.first = static_cast<int>(std::max<Wide>(steps.first, floor_of(apart - width, closing) + 1));
  steps.last = static_cast<int>(std::min<Wide>(steps.last, floor_of(apart + width - 1, closing)));
}

Heading relative(Heading one, Heading other) {
  return turned(one, -static_cast<int>(index(other)));
}

Wide half_shadow(int depth, Heading facing, Heading axis) {
  const Heading angle = relative(axis, facing);
  return ((Wide{base_width} * std::abs(sine(angle))) + (Wide{depth} * std::abs(cosine(angle)))) / 2;
}

/// Finds the first blocked step, and the steps at which a friend is overlapped.
class Sweep {
 public:
  Sweep(const Battle& battle, int steps, Slide& slide)
      : battle_(&battle), slide_(&slide), last_(steps) {}

  /// The last step that is not blocked so far.
  [[nodiscard]] int last() const { return last_; }

  void run(const Lane& lane, PieceSet others) {
    meet_edge(lane);
    constexpr Wide near = Wide{2} * base_radius * unity;
    const int from = lane.offset(lane.steps.first);
    const int to = lane.offset(lane.steps.last);
    const Wide east = sine(lane.line.heading);
    const Wide north = cosine(lane.line.heading);
    for (const PieceId other : others) {
      const Wide across = battle_->at(other).x - lane.line.at.x;
      const Wide down = battle_->at(other).y - lane.line.at.y;
      const Wide ahead = (across * east) - (down * north);
      if (std::abs((across * north) + (down * east)) <= near &&
          ahead >= (Wide{std::min(from, to)} * unity) - near &&
          ahead <= (Wide{std::max(from, to)} * unity) + near) {
        meet_unit(lane, other);
      }
    }
  }

 private:
  void block(int step, PieceId blocker) {
    last_ = step - 1;
    slide_->blocker = blocker;
  }

  void meet_edge(const Lane& lane) {
    const auto on_table = [&](int step) {
      return battle_->setup().table->contains(base_at(*battle_, lane.unit, lane.at(step)));
    };
    const int end = std::min(lane.steps.last, last_);
    int on = lane.steps.first;
    if (on <= end && !on_table(on)) {
      block(on, PieceId::none);
      return;
    }
    // Short leaps keep every trial within the range of a `Place`.
    for (int leap = 512; on < end && leap > 0;) {
      const int next = std::min(on + leap, end);
      if (on_table(next)) {
        on = next;
      } else {
        leap /= 2;
      }
    }
    if (on < end) {
      block(on + 1, PieceId::none);
    }
  }

  // True rectangles give the steps that may overlap and those that must. Only the few between need
  // the exact test on rounded corners.
  void meet_unit(const Lane& lane, PieceId other) {
    const Pose theirs = battle_->pose(other);
    Steps maybe{lane.steps.first, std::min(lane.steps.last, last_)};
    Steps surely = maybe;
    for (const Heading axis :
         {turned(lane.facing, 6), lane.facing, turned(theirs.heading, 6), theirs.heading}) {
      const Wide share = cosine(relative(axis, lane.line.heading));
      const Wide apart = bearing({lane.line.at, axis}, theirs.at).ahead - (lane.start * share);
      const Wide width = half_shadow(battle_->muster(lane.unit).depth(), lane.facing, axis) +
                         half_shadow(battle_->muster(other).depth(), theirs.heading, axis);
      narrow(maybe, apart, lane.pace * share, width + blur);
      narrow(surely, apart, lane.pace * share, width - blur);
      if (maybe.first > maybe.last) {
        return;
      }
    }
    const Quad base = shape_of(*battle_, other);
    const bool passable =
        passes_through(*battle_, lane.unit, other) || overlap(shape_of(*battle_, lane.unit), base);
    for (int step = maybe.first; step <= maybe.last; ++step) {
      if (surely.has(step) || overlap(base_at(*battle_, lane.unit, lane.at(step)), base)) {
        if (!passable) {
          block(step, other);
          return;
        }
        slide_->fouled[static_cast<std::size_t>(step)] = true;
      }
    }
  }

  const Battle* battle_;
  Slide* slide_;
  int last_;
};

Lane own_lane(const Battle& battle, PieceId unit, Stride stride, int steps) {
  Lane lane{.unit = unit,
            .line = battle.pose(unit),
            .facing = battle[unit].heading,
            .pace = stride.gait == Verb::back ? -slide_step : slide_step,
            .steps = {0, steps}};
  if (stride.gait == Verb::fall_back) {  // TR-32
    lane.line.heading = turned(rearwards(battle, battle.side(unit)), -2 * stride.wheel);
  } else if (stride.gait != Verb::back) {
    lane.facing = lane.line.heading = turned(lane.facing, stride.wheel);
  }
  return lane;
}

/// The lane of a column's unit that is `behind` the end of the trail at `step`.
Lane trail_lane(const Column& column, PieceId unit, int behind, int pace, int step, int steps) {
  const Column::Spot spot = column.behind(behind);
  const Stretch& stretch = column.trail[spot.stretch];
  int more = steps;
  if (pace > 0) {
    more = (stretch.length - spot.offset) / slide_step;
  } else if (spot.stretch > 0) {
    more = (spot.offset - 1) / slide_step;
  }
  return {.unit = unit,
          .line = {stretch.from, stretch.heading},
          .facing = stretch.heading,
          .start = spot.offset - (step * pace),
          .pace = pace,
          .steps = {step, std::min(step + more, steps)}};
}

const Column* column_led(const Battle& battle, PieceId unit, Stride stride) {
  const Column* column = stride.gait == Verb::fall_back ? nullptr : battle.column_of(unit);
  return column != nullptr && column->units[0] == unit ? column : nullptr;
}

void sweep_column(const Battle& battle, Column column, Stride stride, Sweep& sweep) {
  const PieceSet others = battle.present - battle.setup().leaders - column.members();
  const PieceId head = column.units[0];
  const int steps = sweep.last();
  const bool back = stride.gait == Verb::back;
  const int pace = back ? -slide_step : slide_step;
  int made = 0;
  if (!back) {
    const Lane lane = own_lane(battle, head, stride, steps);
    sweep.run(lane, others);
    made = std::max(sweep.last(), 0) * slide_step;
    column.extend(lane.facing, made);
  }
  for (std::size_t rank = back ? 0 : 1; rank < column.size(); ++rank) {
    for (int step = back ? 1 : 0; step <= sweep.last();) {
      const int behind = (static_cast<int>(rank) * column_interval) + made - (step * pace);
      const Lane lane = trail_lane(column, column.units[rank], behind, pace, step, steps);
      sweep.run(lane, others);
      step = lane.steps.last + 1;
    }
  }
}

Refusal stop_for(const Battle& battle, PieceId unit, const Slide& slide) {
  if (slide.reach < 0) {
    return {"There is no room to wheel that far.", "TR-18"};
  }
  if (slide.blocker == PieceId::none) {
    return {"That is the edge of the table.", "TR-8"};
  }
  return battle.side(slide.blocker) == battle.side(unit)
             ? Refusal{"These troops cannot pass through those friends.", "TR-21"}
             : Refusal{"The enemy is in the way.", "TR-8"};
}

}  // namespace

int Slide::last_clear(int most) const {
  int distance = most < 0 ? -1 : std::min(most - (most % slide_step), reach);
  while (distance >= 0 && !clear(distance)) {
    distance -= slide_step;
  }
  return distance;
}

Slide slide(const Battle& battle, PieceId unit, Stride stride) {
  const int steps = std::clamp(stride.distance / slide_step, 0, int{Slide::most_steps} - 1);
  Slide slide;
  Sweep sweep(battle, steps, slide);
  if (const Column* column = column_led(battle, unit, stride)) {
    sweep_column(battle, *column, stride, sweep);
  } else {
    sweep.run(own_lane(battle, unit, stride, steps),
              battle.present - battle.setup().leaders - only(unit));
  }
  slide.reach = sweep.last() * slide_step;
  if (sweep.last() < steps) {
    slide.stop = stop_for(battle, unit, slide);
  }
  return slide;
}

Stations stations_after(const Battle& battle, PieceId unit, Stride stride) {
  Stations stations;
  const Column* led = column_led(battle, unit, stride);
  if (led == nullptr) {
    stations.push_back({unit, own_lane(battle, unit, stride, 0).at(stride.distance / slide_step)});
    return stations;
  }
  Column column = *led;
  if (stride.gait != Verb::back) {
    column.extend(turned(battle[unit].heading, stride.wheel), stride.distance);
  } else if (stride.distance > 0) {
    column.cut(stride.distance);
  }
  for (std::size_t rank = 0; rank < column.size(); ++rank) {
    stations.push_back({column.units[rank], column.station(rank)});
  }
  return stations;
}

Route route_of(const Battle& battle, PieceId unit, Stride stride) {
  const Pose end = stations_after(battle, unit, stride)[0].pose;
  Route route;
  route.path.push_back(end.at);
  route.to = end.at;
  route.heading = end.heading;
  route.distance = stride.distance;
  stride.distance = stride.gait == Verb::fall_back ? 0 : stride.distance;
  route.stride = stride;
  return route;
}

}  // namespace acies::cards
