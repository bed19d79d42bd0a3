// What a wish means on a table: a point to reach, an enemy to meet or a line to join.
#include <algorithm>
#include <cstdlib>

#include "core/rules/odds/planning/line.hpp"
#include "core/rules/odds/planning/steering.hpp"

namespace acies::odds {
namespace {

/// However coarse the pointer, a unit ends no further than this from it unless something pulls it.
constexpr int most_slack = base_width / 2;

bool in_contact(const Course& course, PieceId enemy) {
  return course.after.enemies(course.unit).has(enemy) &&
         course.after.field().in_contact(course.after, course.unit, enemy);
}

Course snapped(Course course, Plan::Snap snap) {
  course.snap = snap;
  course.stop.reset();
  return course;
}

/// The poses squarely against each side of an enemy, slid along it towards the wish, nearest first.
std::vector<Pose> posts_round(const Base& enemy, int half_depth, const Wish& wish) {
  std::vector<Pose> posts;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Pose outward{enemy.pose.at, turned(enemy.pose.heading, 6 * quarter)};
    const Heading heading = turned(outward.heading, 12);
    if (wish.heading != Heading::none && wish.heading != heading) continue;
    const int half_side = quarter % 2 == 0 ? base_width / 2 : enemy.half_depth;
    const int out = (quarter % 2 == 0 ? enemy.half_depth : base_width / 2) + half_depth;
    // From the side, only the part behind the enemy's front counts as its flank (OT-9).
    const int furthest = quarter % 2 == 0 ? half_side + 150 : half_side - 40;
    const int along = std::clamp(rounded(bearing(outward, wish.to).right), -furthest, furthest);
    posts.push_back({point_at(outward, along, out), heading});
  }
  std::ranges::stable_sort(posts, {},
                           [&](Pose post) { return squared_distance(post.at, wish.to); });
  return posts;
}

/// A course that ends squarely against `enemy`, no further than `pull` from the wish.
std::optional<Course> squarely(const Battle& battle, const Wish& wish, PieceId enemy, int pull) {
  const int half_depth = battle.troop(wish.piece).half_depth();
  for (const Pose post : posts_round(base_of(battle, enemy), half_depth, wish)) {
    if (squared_distance(post.at, wish.to) > squared(pull)) break;
    for (const int slack : {std::min(wish.snap, most_slack), stride}) {
      const auto course = course_to(battle, wish.piece, {post.at, post.heading, slack});
      if (course && !course->orders.empty() && in_contact(*course, enemy)) {
        return snapped(*course, Plan::Snap::contact);
      }
    }
  }
  return std::nullopt;
}

std::optional<Course> into_line(const Battle& battle, const Wish& wish) {
  const std::vector<Stand> friends = stands_of(battle, battle.units(battle.side(wish.piece)));
  const Stand& mover = *std::ranges::find(friends, wish.piece, &Stand::piece);
  for (const Pose post : places_in_line(wish, mover, friends, 0)) {
    const auto course = course_to(battle, wish.piece, {post.at, post.heading, stride});
    if (course && !course->orders.empty()) return snapped(*course, Plan::Snap::line);
  }
  return std::nullopt;
}

/// The same course, carried on for up to `further` if that takes it up against an enemy.
std::optional<Course> pressed_home(const Battle& battle, const Course& course, int further) {
  std::vector<Action> orders = course.orders;
  if (orders.empty() || verb_of(orders.back()) != Verb::march) orders.push_back(make_march(0, 0));
  const int length = orders.back().value + (((further / stride) + 2) * stride);
  orders.back() = make_march(wheel_of(orders.back()), length);
  const Course longer = run(battle, course.unit, orders);
  for (const PieceId enemy : battle.enemies(course.unit)) {
    if (!longer.orders.empty() && in_contact(longer, enemy)) {
      return snapped(longer, Plan::Snap::contact);
    }
  }
  return std::nullopt;
}

Course plain_course(const Battle& battle, const Wish& wish) {
  const Goal goal{wish.to, wish.heading, std::clamp(wish.snap, stride, most_slack)};
  Course direct = course_towards(battle, wish.piece, goal);
  if (direct.stop && goal.met_by(direct.end())) return direct;
  return course_to(battle, wish.piece, goal).value_or(std::move(direct));
}

}  // namespace

Course table_course(const Battle& battle, const Wish& wish) {
  const PieceId unit = wish.piece;
  if (wish.to == nowhere) return course_turning(battle, unit, wish.heading);
  if (wish.snap == 0) {
    auto exact = single_order(battle, unit, {wish.to, wish.heading});
    return exact ? *std::move(exact) : plain_course(battle, wish);
  }
  const PieceId under = battle.unit_at(wish.to);
  const bool on_enemy = battle.enemies(unit).has(under);
  if (!on_enemy) {
    for (const PieceId enemy : battle.enemies(unit)) {
      if (auto course = squarely(battle, wish, enemy, wish.snap)) return *std::move(course);
    }
    if (auto course = into_line(battle, wish)) return *std::move(course);
  }
  Course course = plain_course(battle, wish);
  const bool near = squared_distance(course.end().at, wish.to) <= squared(base_width + wish.snap);
  if (on_enemy && in_contact(course, under) && !course.orders.empty()) {
    return snapped(course, Plan::Snap::contact);
  }
  if (on_enemy && !in_contact(course, under)) {
    if (auto round = squarely(battle, wish, under, 2 * base_width)) return *std::move(round);
  }
  if (near && (!course.orders.empty() || course.end().at != wish.to)) {
    if (auto longer = pressed_home(battle, course, wish.snap)) return *std::move(longer);
  }
  return course;
}

}  // namespace acies::odds
