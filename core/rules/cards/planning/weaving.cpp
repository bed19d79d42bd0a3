#include "core/rules/cards/planning/weaving.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/steps.hpp"
#include "core/rules/cards/table/attempt.hpp"

namespace acies::cards {
namespace {

/// A leg must bring the unit this much nearer to be worth the trouble.
constexpr int leg_cost = inch;
/// What ending one step away from the wished heading counts for.
constexpr int turn_cost = 2 * inch;

/// Tries legs depth first, and drops any way that could not beat the best so far.
class Weaver {
 public:
  Weaver(PieceId unit, Pose goal, Pose plain) : unit_(unit), goal_(goal), least_(miss(plain)) {}

  /// `depth` is the number of legs to try before the one that makes for the goal.
  void search(const Battle& battle, int depth) {
    if (depth == 0) {
      make_for_goal(battle);
      return;
    }
    if (battle.turn.legs + depth >= most_legs) return;
    const Pose start = battle.pose(unit_);
    const int left = pace_of(battle, unit_).distance;
    // The more legs there are, the fewer ways each of them is tried.
    const bool fine = depth + static_cast<int>(legs_.size()) == 1;
    const int stride = fine ? 2 * inch : 4 * inch;
    for (int wheel = -most_wheel; wheel <= most_wheel; wheel += fine ? 1 : 3) {
      for (int distance = wheel == 0 ? stride : 0; distance < left; distance += stride) {
        const Stride leg{Verb::weave, wheel, distance};
        const Place end = point_at({start.at, turned(start.heading, wheel)}, 0, distance);
        const int short_by = std::max(0, length_between(end, goal_.at) - (left - distance));
        if (short_by + toll(battle, depth + 1, distance) >= least_) continue;
        if (try_move(battle, unit_, leg).made != leg) continue;
        Battle trial = battle;
        act(trial, make(leg), nullptr);
        legs_.push_back(make(leg));
        search(trial, depth - 1);
        legs_.pop_back();
      }
    }
  }

  [[nodiscard]] const Course& best() const { return best_; }

 private:
  [[nodiscard]] int miss(Pose pose) const {
    const bool faces = goal_.heading != Heading::none;
    return length_between(pose.at, goal_.at) +
           (faces ? std::abs(turn_between(pose.heading, goal_.heading)) * turn_cost : 0);
  }

  /// What the legs themselves count for, with `more` to come over a further `distance`.
  [[nodiscard]] int toll(const Battle& battle, int more, int distance) const {
    return ((static_cast<int>(legs_.size()) + more - 1) * leg_cost) +
           ((battle.turn.woven + distance) / 32);
  }

  void make_for_goal(const Battle& battle) {
    const Pose start = battle.pose(unit_);
    const int turn = turn_between(start.heading, heading_towards(start.at, goal_.at));
    const int wheel = start.at == goal_.at ? 0 : std::clamp(turn, -most_wheel, most_wheel);
    const Bearing way = bearing({start.at, turned(start.heading, wheel)}, goal_.at);
    const Stride wanted{Verb::forward, wheel, std::max(0, whole_steps(rounded(way.ahead)))};
    if (!legs_.empty()) finish(battle, wanted);
    if (goal_.heading == Heading::none || battle.turn.legs + 2 > most_legs) return;
    // A last leg of no length brings the unit round to the heading.
    const Attempt leg = try_move(battle, unit_, {Verb::weave, wheel, wanted.distance});
    if (!leg.made) return;
    Battle trial = battle;
    act(trial, make(*leg.made), nullptr);
    legs_.push_back(make(*leg.made));
    const int last = turn_between(trial[unit_].heading, goal_.heading);
    finish(trial, {.wheel = std::clamp(last, -most_wheel, most_wheel)}, leg.stop);
    legs_.pop_back();
  }

  void finish(const Battle& battle, Stride wanted, Bar earlier = {}) {
    const Attempt last = try_move(battle, unit_, wanted);
    if (!last.made) return;
    const int cost = miss(last.stations[0].pose) + toll(battle, 1, last.made->distance);
    if (cost >= least_) return;
    least_ = cost;
    best_ = {.actions = legs_, .stop = last.stop ? last.stop : earlier};
    best_.actions.push_back(make(*last.made));
  }

  PieceId unit_;
  Pose goal_;
  int least_;
  std::vector<Action> legs_;
  Course best_;
};

}  // namespace

Course weave_towards(const Battle& battle, PieceId unit, Pose goal, Pose plain) {
  Weaver weaver(unit, goal, plain);
  for (int depth = 0; depth <= 2; ++depth) weaver.search(battle, depth);
  return weaver.best();
}

}  // namespace acies::cards
