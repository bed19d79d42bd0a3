#include "core/rules/odds/planning/steering.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace acies::odds {
namespace {

constexpr int half_turn = 12;
/// How far a unit may go straight ahead to get clear of its neighbours before it wheels.
constexpr std::array<int, 6> clearances{0, 100, 200, 300, 400, 500};
/// One more order is as unwelcome as this much more marching.
constexpr int order_weight = 150;
/// Bounds the time that a wish can take on a crowded table.
constexpr int most_tries = 150;

constexpr Refusal sideways{"Troops cannot move sideways. Go forward and wheel.", "OT-7"};

int in_strides(Wide length, Wide scale) {
  return std::clamp(rounded(length * unity / (scale * stride)) * stride, 0, TableMap::max_size);
}

int length_between(Place from, Place to) { return square_root(squared_distance(from, to)); }

/// What it costs to change heading by `steps`, with an about-face if that is cheaper.
int turn_cost(int steps) {
  return std::min(std::abs(steps) * wheel_cost,
                  base_width + ((half_turn - std::abs(steps)) * wheel_cost));
}

/// Orders as they would turn out on an empty, open table.
struct Sketch {
  Base base;
  ShortList<Action, 6> orders{};
  int cost = 0;
  int rank = 0;               ///< Lower is better.
  std::size_t lining_up = 0;  ///< How many of the orders come before it points the right way.
  bool shortened = false;

  void about() {
    orders.push_back(make(Verb::about));
    base.pose.heading = turned(base.pose.heading, half_turn);
    cost += base_width;
  }
  void wheel(int steps) {
    if (steps == 0) return;
    orders.push_back(make_march(steps, 0));
    for (int step = 0; step < std::abs(steps); ++step) base = base.wheeled(steps > 0 ? 1 : -1);
    cost += std::abs(steps) * wheel_cost;
  }
  void forward(int length) {
    if (length <= 0) return;
    const std::size_t last = orders.size() - 1;
    if (!orders.empty() && verb_of(orders[last]) == Verb::march && orders[last].value == 0) {
      orders[last] = make_march(wheel_of(orders[last]), length);
    } else {
      orders.push_back(make_march(0, length));
    }
    base.pose.at = point_at(base.pose, 0, length);
    cost += length;
  }
  /// To `heading`, by a wheel alone or, if `facing_about`, a wheel and an about-face.
  void turn(Heading heading, bool facing_about) {
    if (heading == Heading::none) return;
    wheel(turn_between(base.pose.heading, turned(heading, facing_about ? half_turn : 0)));
    if (facing_about) about();
  }

  /// How far forward it must go to come nearest to a point.
  [[nodiscard]] int abreast_of(Place point) const {
    return in_strides(bearing(base.pose, point).ahead, unity);
  }
  [[nodiscard]] int fuss() const { return order_weight * static_cast<int>(orders.size()); }
  [[nodiscard]] std::span<const Action> list() const { return {orders.begin(), orders.size()}; }
};

/// Visits every way of lining up: an about-face or none, a step clear or none, and then a wheel.
template <typename Visit>
void each_opening(const Battle& battle, PieceId unit, const Visit& visit) {
  for (const bool about : {false, true}) {
    for (const int clearance : clearances) {
      for (int wheel = 1 - half_turn; wheel < half_turn; ++wheel) {
        if (clearance > 0 && wheel == 0) continue;
        Sketch sketch{base_of(battle, unit)};
        if (about) sketch.about();
        sketch.forward(clearance);
        sketch.wheel(wheel);
        sketch.lining_up = sketch.orders.size();
        visit(sketch, clearance > 0);
      }
    }
  }
}

/// Goes forward, wheels and goes forward again, by the two lengths that end nearest to a point.
std::optional<Sketch> dog_leg(Sketch sketch, int wheel, Place to, int allowance) {
  if (wheel % half_turn == 0 && wheel != 0) return std::nullopt;
  if (wheel != 0) {
    Sketch corner{sketch.base};
    corner.wheel(wheel);
    const int first =
        in_strides(bearing(corner.base.pose, to).right, sine(turned(Heading::north, -wheel)));
    if (first == 0 || sketch.cost + first > allowance) return std::nullopt;
    sketch.forward(first);
    sketch.wheel(wheel);
  }
  sketch.forward(sketch.abreast_of(to));
  return sketch;
}

/// Goes straight towards a goal, keeping back enough to end with its heading.
Sketch straight_on(Sketch sketch, const Goal& goal, bool facing_about, int allowance) {
  Sketch ending{sketch.base};
  ending.turn(goal.heading, facing_about);
  const Place swing = place(ending.base.pose.at.x - sketch.base.pose.at.x,
                            ending.base.pose.at.y - sketch.base.pose.at.y);
  const int wanted = sketch.abreast_of(place(goal.at.x - swing.x, goal.at.y - swing.y));
  const int length = std::clamp(allowance - sketch.cost - ending.cost, 0, wanted);
  sketch.forward(length);
  sketch.turn(goal.heading, facing_about);
  sketch.shortened = length < wanted;
  return sketch;
}

/// Whether a course broke off for want of room before it had lined up.
bool hemmed_in(const Course& course, const Sketch& sketch) {
  if (!course.stop) return false;
  for (std::size_t at = 0; at < sketch.lining_up; ++at) {
    const Action order = sketch.orders[at];
    const bool given = at < course.orders.size();
    const bool made = given && (at + 1 == sketch.lining_up && verb_of(order) == Verb::march
                                    ? wheel_of(course.orders[at]) == wheel_of(order)
                                    : course.orders[at] == order);
    if (!made) {
      return course.after.left(course.unit) >=
             (verb_of(order) == Verb::about ? base_width : wheel_cost);
    }
  }
  return false;
}

}  // namespace

Course run(const Battle& battle, PieceId unit, std::span<const Action> orders) {
  Course course(battle, unit);
  for (const Action order : orders) {
    const March march = battle.field().march(course.after, unit, order);
    if (!march.stop) {
      course.add(order, march);
      continue;
    }
    if (march.wheel != 0 || march.length > 0) {
      course.add(make_march(march.wheel, march.length), march);
    }
    course.stop = march.stop;
    course.blocker = march.blocker;
    break;
  }
  return course;
}

std::optional<Course> single_order(const Battle& battle, PieceId unit, const Goal& goal) {
  const auto course_of = [&](const Sketch& sketch) -> std::optional<Course> {
    if (!goal.met_by(sketch.base.pose)) return std::nullopt;
    Course course = run(battle, unit, sketch.list());
    return course.stop ? std::nullopt : std::optional(std::move(course));
  };
  for (int steps = 0; steps <= max_wheel; ++steps) {
    for (const int way : {1, -1}) {
      Sketch sketch{base_of(battle, unit)};
      sketch.wheel(steps * way);
      sketch.forward(sketch.abreast_of(goal.at));
      if (auto course = course_of(sketch)) return course;
    }
  }
  Sketch sketch{base_of(battle, unit)};
  sketch.about();
  return course_of(sketch);
}

std::optional<Course> course_to(const Battle& battle, PieceId unit, const Goal& goal) {
  const Pose start = battle.pose(unit);
  const bool any_heading = goal.heading == Heading::none;
  const int fair_cost = (2 * length_between(start.at, goal.at)) + (2 * base_width) +
                        (any_heading ? 0 : turn_cost(turn_between(start.heading, goal.heading)));
  const int allowance = std::min(battle.left(unit), fair_cost);
  std::vector<Sketch> sketches;
  const auto keep = [&](std::optional<Sketch> sketch) {
    if (!sketch || sketch->cost > allowance || !goal.met_by(sketch->base.pose)) return;
    sketch->rank =
        sketch->cost + sketch->fuss() + (2 * length_between(sketch->base.pose.at, goal.at));
    sketches.push_back(*sketch);
  };
  each_opening(battle, unit, [&](const Sketch& opening, bool stepped_clear) {
    if (opening.cost > allowance) return;
    if (any_heading) {
      const int widest = stepped_clear ? 0 : half_turn - 1;
      for (int wheel = -widest; wheel <= widest; ++wheel) {
        keep(dog_leg(opening, wheel, goal.at, allowance));
      }
      return;
    }
    const int wheel = turn_between(opening.base.pose.heading, goal.heading);
    keep(dog_leg(opening, wheel, goal.at, allowance));
    for (const bool about : {false, true}) keep(straight_on(opening, goal, about, allowance));
  });
  std::ranges::stable_sort(sketches, {}, &Sketch::rank);
  // A way that leaves a zone of control serves only if no other is nearly as plain.
  std::optional<Course> withdrawing;
  int worst_rank = std::numeric_limits<int>::max();
  int tries = 0;
  for (const Sketch& sketch : sketches) {
    if (sketch.rank > worst_rank || tries == most_tries) break;
    if (battle.field().room_bar(battle, unit, sketch.base.pose)) continue;
    ++tries;
    Course course = run(battle, unit, sketch.list());
    if (course.stop) continue;
    if (course.after.withdrawn == battle.withdrawn) return course;
    if (!withdrawing) {
      withdrawing = std::move(course);
      worst_rank = sketch.rank + base_width;
    }
  }
  return withdrawing;
}

Course course_towards(const Battle& battle, PieceId unit, const Goal& goal) {
  // With no heading to keep, it sets out as if it could go all the way.
  const int allowance = goal.heading == Heading::none ? TableMap::max_size : battle.left(unit);
  // A wheel aims no finer than this, and a better aim is not worth another order.
  const int spread =
      goal.heading == Heading::none ? length_between(battle.at(unit), goal.at) / 7 : 0;
  std::vector<Sketch> sketches;
  each_opening(battle, unit, [&](const Sketch& opening, bool stepped_clear) {
    for (const bool about : {false, true}) {
      Sketch sketch = straight_on(opening, goal, about, allowance);
      sketch.rank = length_between(sketch.base.pose.at, goal.at) + (stepped_clear ? spread : 0) +
                    ((sketch.cost + sketch.fuss()) / 3) +
                    (4 * std::max(0, sketch.cost - allowance));
      sketches.push_back(sketch);
      if (goal.heading == Heading::none) break;
    }
  });
  std::ranges::stable_sort(sketches, {}, &Sketch::rank);
  Bar first_stop;
  for (const Sketch& sketch : sketches) {
    Course course = run(battle, unit, sketch.list());
    if (hemmed_in(course, sketch)) {
      first_stop = first_stop ? first_stop : course.stop;
    } else {
      if (!course.stop && !goal.met_by(course.end())) {
        course.stop = sketch.shortened ? too_far : first_stop.value_or(sideways);
      }
      return course;
    }
  }
  return {battle, unit};
}

Course course_turning(const Battle& battle, PieceId unit, Heading heading) {
  const int steps = turn_between(battle.pose(unit).heading, heading);
  Sketch wheeling{base_of(battle, unit)};
  Sketch reversing = wheeling;
  wheeling.wheel(steps);
  reversing.about();
  reversing.turn(heading, false);
  const bool reverse = reversing.cost < wheeling.cost;
  Course cheaper = run(battle, unit, (reverse ? reversing : wheeling).list());
  if (!cheaper.stop || std::abs(steps) <= half_turn / 2) return cheaper;
  Course other = run(battle, unit, (reverse ? wheeling : reversing).list());
  return other.stop && !cheaper.orders.empty() ? cheaper : other;
}

}  // namespace acies::odds
