#include "core/rules/cards/table/slide.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "core/rules/cards/table/bases.hpp"

namespace acies::cards {
namespace {

struct Steps {
  int first = 0;
  int last = 0;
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

/// How the shadows of a sliding base and a still one lie on an axis. Lengths are times `unity`.
struct Shadows {
  int apart = 0;    ///< Their middles, at step 0.
  int closing = 0;  ///< With each step; not negative.
  int width = 0;    ///< They overlap while their middles are nearer than this.

  Shadows(int gap, int speed, int both)
      : apart(speed < 0 ? -gap : gap), closing(std::abs(speed)), width(both) {}

  /// How far from overlapping they are at the nearest of some steps; negative if they do.
  [[nodiscard]] int clearance(Steps steps) const {
    return std::max(apart - (closing * steps.last), (closing * steps.first) - apart) - width;
  }
};

bool squared_up(Heading one, Heading two, Heading three) {
  constexpr unsigned quarters = 0b1'000001'000001'000001U;
  return (((1U << index(one)) | (1U << index(two)) | (1U << index(three))) & ~quarters) == 0;
}

using Axes = std::array<Shadows, 4>;

inline int clearance(const Axes& axes, Steps steps) {
  return std::max(std::max(axes[0].clearance(steps), axes[1].clearance(steps)),
                  std::max(axes[2].clearance(steps), axes[3].clearance(steps)));
}

/// The first of `steps` at which the clearance is under `blur` on every axis at once, if any is. On
/// each axis alone it must be so somewhere among them.
int first_within(const Axes& axes, Steps steps, int blur) {
  int over = steps.first;
  int under = 1;
#pragma GCC unroll 4
  for (const Shadows& axis : axes) {
    const int entry = axis.apart - axis.width - blur + axis.closing;
    const bool later = Wide{entry} * under > Wide{over} * axis.closing;
    over = later ? entry : over;
    under = later ? axis.closing : under;
  }
  return over / under;
}

/// The same for the last.
int last_within(const Axes& axes, Steps steps, int blur) {
  int over = steps.last;
  int under = 1;
#pragma GCC unroll 4
  for (const Shadows& axis : axes) {
    const int exit = axis.apart + axis.width + blur - 1;
    const bool sooner = Wide{exit} * under < Wide{over} * axis.closing;
    over = sooner ? exit : over;
    under = sooner ? axis.closing : under;
  }
  return over / under;
}

/// Finds the first blocked step, and the steps at which a friend is overlapped.
class Sweep {
 public:
  /// `slide`, if there is one, is told of the steps that are fouled.
  Sweep(const Battle& battle, int steps, Slide* slide)
      : battle_(&battle), slide_(slide), last_(steps) {}

  /// The last step that is not blocked so far.
  [[nodiscard]] int last() const { return last_; }
  [[nodiscard]] PieceId blocker() const { return blocker_; }
  /// The friends that it has overlapped.
  [[nodiscard]] PieceSet passed() const { return passed_; }

  void run(const Lane& lane, PieceSet others) {
    const int depth = battle_->base_size(lane.unit).depth;
    meet_edge(lane, depth);
    if (lane.steps.first > last_ || others.empty()) {
      return;
    }
    // What blocks it comes first, since friends beyond that do not matter.
    const PieceSet near = beside(lane, depth, others);
    const PieceSet friends = near & battle_->setup().passable[index(lane.unit)];
    for (const PieceSet group : {near - friends, friends}) {
      for (const PieceId other : group) {
        meet_unit(lane, depth, other);
        if (lane.steps.first > last_) {
          return;
        }
      }
    }
  }

 private:
  static constexpr int half_width = base_width / 2;

  void block(int step, PieceId blocker) {
    last_ = step - 1;
    blocker_ = blocker;
  }

  [[nodiscard]] Steps open(const Lane& lane) const {
    return {lane.steps.first, std::min(lane.steps.last, last_)};
  }

  void meet_edge(const Lane& lane, int depth) {
    const TableMap& table = *battle_->setup().table;
    const Place extent = Footprint({{}, lane.facing}, depth).extent();
    const Slope way = slope_of(lane.line.heading);
    const auto on_table = [&](int step) {
      const int x = lane.line.at.x + rounded(Wide{lane.offset(step)} * way.sine);
      const int y = lane.line.at.y - rounded(Wide{lane.offset(step)} * way.cosine);
      return std::min(std::min(x, table.width - x) - extent.x,
                      std::min(y, table.depth - y) - extent.y) >= 0;
    };
    auto [on, off] = open(lane);
    if (on > off) {
      return;
    }
    if (!on_table(on)) {
      block(on, PieceId::none);
    } else if (!on_table(off)) {
      while (off - on > 1) {
        const int middle = (on + off) / 2;
        const bool stays = on_table(middle);
        on = stays ? middle : on;
        off = stays ? off : middle;
      }
      block(off, PieceId::none);
    }
  }

  /// Those of `others` whose centres are near the strip that the base sweeps.
  [[nodiscard]] PieceSet beside(const Lane& lane, int depth, PieceSet others) const {
    const Slope way = slope_of(lane.line.heading);
    const Slope skew = slope_of(lane.facing, lane.line.heading);
    const Steps steps = open(lane);
    constexpr int margin = slide_step * unity;
    const int middle = (lane.offset(steps.first) + lane.offset(steps.last)) * (unity / 2);
    const int wide =
        margin + (half_width * std::abs(skew.cosine)) + (depth / 2 * std::abs(skew.sine));
    const int length = margin + (half_width * std::abs(skew.sine)) +
                       (depth / 2 * std::abs(skew.cosine)) +
                       ((steps.last - steps.first) * slide_step * (unity / 2));
    return those(others, [&](PieceId other) {
      const int east = battle_->at(other).x - lane.line.at.x;
      const int south = battle_->at(other).y - lane.line.at.y;
      return std::max(std::abs((east * way.cosine) + (south * way.sine)) - wide,
                      std::abs((east * way.sine) - (south * way.cosine) - middle) - length) <=
             battle_->base_size(other).radius * unity;
    });
  }

  /// Across and along each of the two bases, were they true rectangles.
  [[nodiscard]] Axes axes_of(const Lane& lane, int depth, PieceId other) const {
    const Pose theirs = battle_->pose(other);
    const int their_depth = battle_->base_size(other).depth;
    const int east = theirs.at.x - lane.line.at.x;
    const int south = theirs.at.y - lane.line.at.y;
    const Slope skew = slope_of(theirs.heading, lane.facing);
    const int level = std::abs(skew.cosine);
    const int square = std::abs(skew.sine);
    const auto across = [&](Heading facing, int far_depth) {
      const Slope axis = slope_of(facing);
      const int share = slope_of(lane.line.heading, facing).sine;
      return Shadows((east * axis.cosine) + (south * axis.sine) - (lane.start * share),
                     lane.pace * share, (half_width * (unity + level)) + (far_depth / 2 * square));
    };
    const auto along = [&](Heading facing, int own_depth, int far_depth) {
      const Slope axis = slope_of(facing);
      const int share = slope_of(lane.line.heading, facing).cosine;
      return Shadows((east * axis.sine) - (south * axis.cosine) - (lane.start * share),
                     lane.pace * share,
                     (own_depth / 2 * unity) + (half_width * square) + (far_depth / 2 * level));
    };
    return {across(lane.facing, their_depth), along(lane.facing, depth, their_depth),
            across(theirs.heading, depth), along(theirs.heading, their_depth, depth)};
  }

  // True rectangles give the steps that may overlap and those that must. Only the few between need
  // the exact test on rounded corners.
  void meet_unit(const Lane& lane, int depth, PieceId other) {
    Steps steps = open(lane);
    // Three roundings move a corner by less than 2.2, and the sines are out by less than 2 in
    // `unity`. Nothing is rounded where all lies square to the table.
    const bool square = squared_up(lane.line.heading, lane.facing, (*battle_)[other].heading);
    const int blur = square ? 0
                            : (unity * 12 / 5) + (2 * std::max(std::abs(lane.offset(steps.first)),
                                                               std::abs(lane.offset(steps.last))));
    const Axes axes = axes_of(lane, depth, other);
    if (clearance(axes, steps) >= blur) {
      return;
    }
    const auto sure = [&](int step) { return clearance(axes, {step, step}) < -blur; };
    const int first = first_within(axes, steps, blur);
    const bool solid = !passes_through(*battle_, lane.unit, other) && !entangled(lane.unit, other);
    if (solid && first <= steps.last && sure(first)) {
      block(first, other);
      return;
    }
    steps = {first, last_within(axes, steps, blur)};
    for (int step = steps.first; step <= steps.last; ++step) {
      const bool deep = sure(step);
      if (!deep && !Footprint(lane.at(step), depth).overlaps(footprint(*battle_, other))) {
        continue;
      }
      if (solid) {
        block(step, other);
        return;
      }
      passed_.add(other);
      if (slide_ == nullptr) {
        return;
      }
      int last = deep ? steps.last : step;
      while (last > step && !sure(last)) {
        --last;
      }
      slide_->foul(step, last);
      step = last;
    }
  }

  /// Whether they overlap already, as a bend may have left the units of a column (TR-37).
  [[nodiscard]] bool entangled(PieceId unit, PieceId other) const {
    return may_overlap(*battle_, unit, other) &&
           squared_distance(battle_->at(unit), battle_->at(other)) <
               squared(battle_->base_size(unit).radius + battle_->base_size(other).radius) &&
           footprint(*battle_, unit).overlaps(footprint(*battle_, other));
  }

  const Battle* battle_;
  Slide* slide_;
  int last_;
  PieceId blocker_ = PieceId::none;
  PieceSet passed_;
};

inline Lane own_lane(const Battle& battle, PieceId unit, Stride stride, int steps) {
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

/// The whole column goes back along its trail.
void sweep_back(const Column& column, PieceSet others, Sweep& sweep) {
  const int steps = sweep.last();
  for (std::size_t rank = 0; rank < column.size(); ++rank) {
    for (int step = 1; step <= sweep.last();) {
      const int behind = (static_cast<int>(rank) * column_interval) + (step * slide_step);
      const Lane lane = trail_lane(column, column.units[rank], behind, -slide_step, step, steps);
      sweep.run(lane, others);
      step = lane.steps.last + 1;
    }
  }
}

/// The followers of a head that has been swept towards `heading`. Past the place where it started
/// they cover only ground that it did, and so can meet only those whom it passed.
void sweep_followers(Column column, Heading heading, const Surroundings& near, Sweep& sweep) {
  const int steps = sweep.last();
  const PieceSet passed = sweep.passed();
  column.extend(heading, std::max(steps, 0) * slide_step);
  for (std::size_t rank = 1; rank < column.size(); ++rank) {
    const int to_start = static_cast<int>(rank) * column_interval / slide_step;
    const int end = passed.empty() ? to_start : steps;
    for (int step = near.trail_open ? to_start + 1 : 0; step <= std::min(end, sweep.last());) {
      const int behind = (to_start + steps - step) * slide_step;
      const Lane lane = trail_lane(column, column.units[rank], behind, slide_step, step, steps);
      sweep.run(lane, step > to_start ? passed : near.units - column.members());
      step = lane.steps.last + 1;
    }
  }
}

int steps_in(int distance) {
  return std::clamp(distance / slide_step, 0, int{Slide::most_steps} - 1);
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

Surroundings surroundings(const Battle& battle, PieceId unit, int distance) {
  const int tail = battle.column_of(unit) == nullptr ? 0 : (2 * column_interval) + inch;
  const int reach = std::max(distance, 0) + tail + battle.base_size(unit).radius + slide_step;
  const PieceSet units = bases_near(battle, battle.at(unit), reach,
                                    battle.present - battle.setup().leaders - only(unit));
  return {.units = units, .ahead = units};
}

Surroundings full_surroundings(const Battle& battle, PieceId unit, int distance) {
  Surroundings near = surroundings(battle, unit, distance);
  const Place centre = battle.at(unit);
  const Slope facing = slope_of(battle[unit].heading);
  const int margin = battle.base_size(unit).radius + slide_step;
  near.ahead = those(near.units, [&](PieceId other) {
    const Place at = battle.at(other);
    return ((at.y - centre.y) * facing.cosine) - ((at.x - centre.x) * facing.sine) <=
           (margin + battle.base_size(other).radius) * unity;
  });
  if (const Column* column = column_led(battle, unit, {})) {
    Sweep sweep(battle, steps_in(distance), nullptr);
    sweep_followers(*column, battle[unit].heading, near, sweep);
    near.trail_open = sweep.last() == steps_in(distance) && sweep.passed().empty();
  }
  return near;
}

Slide::Slide(const Battle& battle, PieceId unit, Stride stride, const Surroundings& near) {
  const int steps = steps_in(stride.distance);
  Sweep sweep(battle, steps, this);
  const Column* column = column_led(battle, unit, stride);
  const PieceSet file = column == nullptr ? PieceSet{} : column->members();
  if (column != nullptr && stride.gait == Verb::back) {
    sweep_back(*column, near.units - file, sweep);
  } else {
    const Lane lane = own_lane(battle, unit, stride, steps);
    sweep.run(lane, (stride.gait == Verb::forward ? near.ahead : near.units) - file);
    if (column != nullptr && !(near.trail_open && sweep.passed().empty())) {
      sweep_followers(*column, lane.facing, near, sweep);
    }
  }
  blocker = sweep.blocker();
  reach = sweep.last() * slide_step;
  if (sweep.last() < steps) {
    stop = stop_for(battle, unit, *this);
  }
}

void Slide::foul(int first, int last) {
  constexpr std::uint64_t all = ~std::uint64_t{0};
  for (int start = first - (first % 64); start <= last; start += 64) {
    const auto word = static_cast<std::size_t>(start / 64);
    while (fouled_.size() <= word) {
      fouled_.push_back(0);
    }
    fouled_[word] |= (all << std::max(first - start, 0)) & (all >> std::max(start + 63 - last, 0));
  }
}

int Slide::last_unfouled(int step) const {
  while (step >= 0 && static_cast<std::size_t>(step / 64) < fouled_.size()) {
    const int bit = step % 64;
    const int run = std::countl_one(fouled_[static_cast<std::size_t>(step / 64)] << (63 - bit));
    step -= run;
    if (run <= bit) {
      break;
    }
  }
  return step;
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
