#include "core/rules/odds/planning/line.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/rules/odds/game.hpp"
#include "core/rules/odds/planning/steering.hpp"

namespace acies::odds {
namespace {

/// A line that is dragged keeps its front, unless it is dragged back. On a table it goes straight
/// unless the drag is clearly to one side.
void dress(const Battle& battle, Wish& wish) {
  const Pose guide = battle.pose(wish.piece);
  const Bearing way =
      bearing({on_plane(battle, guide.at), guide.heading}, on_plane(battle, wish.to));
  const Wide slack = Wide{wish.snap} * unity;
  const bool back = -way.ahead > std::max(std::abs(way.right) / 2, slack);
  wish.heading = turned(guide.heading, back ? 12 : 0);
  if (battle.setup().on_table && std::abs(way.right) <= std::max(std::abs(way.ahead) / 6, slack)) {
    wish.to = point_at(guide, 0, rounded(way.ahead));
  }
}

/// The front corner at the right (1) or left (-1) end of a line.
Pose corner_of(const Battle& battle, Pose guide, PieceSet line, int way) {
  Place corner = nowhere;
  for (const PieceId unit : line) {
    const Place own = point_at({battle.at(unit), guide.heading}, way * base_width / 2,
                               battle.troop(unit).half_depth());
    if (corner == nowhere || way * bearing({corner, guide.heading}, own).right > 0) corner = own;
  }
  return {corner, guide.heading};
}

/// What every unit would have left after the line wheeled about `corner`; negative if one is short.
/// Each goes forward, wheels, and goes as far again.
int left_after_wheel(const Battle& battle, PieceSet line, Pose corner, int steps) {
  const Heading angle = turned(Heading::north, steps);
  int least = TableMap::max_size;
  for (const PieceId unit : line) {
    const Wide radius =
        std::abs(rounded(bearing(corner, battle.at(unit)).right)) - (base_width / 2);
    const auto march = static_cast<int>(2 * radius * sine(angle) / (unity + cosine(angle)));
    least = std::min(least, battle.left(unit) - (steps * wheel_cost) - march - stride);
  }
  return least;
}

/// A line can wheel in good order only about the front corner at its inner end. Unless the wish
/// leaves room to march first, this makes it that wheel, and gives the reason if it is cut short.
Bar hinge(const Battle& battle, Wish& wish, PieceSet line) {
  const Pose guide = battle.pose(wish.piece);
  const int asked = turn_between(guide.heading, wish.heading);
  if (asked == 0 || asked == 12) return std::nullopt;
  // A unit that settled for a point near its station would stand in its neighbour's.
  wish.snap = 0;
  const int way = asked > 0 ? 1 : -1;
  const Pose corner = corner_of(battle, guide, line, way);
  const Bearing station = bearing(corner, guide.at);
  const auto wheeled = [&](int steps) {
    const Heading heading = turned(guide.heading, way * steps);
    return Pose{point_at({corner.at, heading}, rounded(station.right), rounded(station.ahead)),
                heading};
  };
  int steps = std::abs(asked);
  const Bearing rest = wish.to == nowhere ? Bearing{} : bearing(wheeled(steps), wish.to);
  if (-way * rest.right > Wide{base_width / 4} * unity) return std::nullopt;

  while (steps > 1 && left_after_wheel(battle, line, corner, steps) < 0) --steps;
  const int wanted = std::max(0, rounded(rest.ahead));
  const int spare = steps == std::abs(asked) ? left_after_wheel(battle, line, corner, steps) : 0;
  const int ahead = std::clamp(spare, 0, wanted);
  wish.to = point_at(wheeled(steps), 0, ahead);
  wish.heading = wheeled(steps).heading;
  return steps < std::abs(asked) || ahead < wanted ? Bar{too_far} : Bar{};
}

}  // namespace

std::vector<Stand> stands_of(const Battle& battle, PieceSet units) {
  const bool on_table = battle.setup().on_table;
  std::vector<Stand> stands;
  for (const PieceId unit : units) {
    stands.push_back({unit, battle.pose(unit), on_table ? base_width : 0,
                      on_table ? 2 * battle.troop(unit).half_depth() : 0});
  }
  return stands;
}

Plan plan_for_line(const Battle& battle, const Wish& wish, PieceSet line) {
  Wish ordered = wish;
  Bar cut;
  if (wish.heading != Heading::none) {
    cut = battle.setup().on_table ? hinge(battle, ordered, line) : Bar{};
  } else if (wish.to != nowhere) {
    dress(battle, ordered);
  }
  Plan plan = plan_together(OddsGame(battle), ordered, stands_of(battle, line));
  if (!plan.stop) plan.stop = cut;
  return plan;
}

}  // namespace acies::odds
