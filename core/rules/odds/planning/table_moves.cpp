// The choice of table moves that is listed: a fan of wheels, and a few lengths along each.
#include <algorithm>
#include <cstdlib>

#include "core/rules/odds/planning/planning.hpp"
#include "core/rules/odds/planning/trial.hpp"
#include "core/rules/odds/table/marcher.hpp"

namespace acies::odds {
namespace {

/// The wheels after which plain advances are listed, in steps to either side.
constexpr bool is_main(int steps) { return steps <= 4 || steps == 6 || steps == 8; }

class Fan {
 public:
  Fan(const Battle& battle, PieceId unit, ActionList& actions)
      : battle_(battle), actions_(actions), near_(battle, unit), left_(battle.left(unit)) {
    const Place at = battle.at(unit);
    // Nothing further off can be ahead of, or level with, any place that the unit can get to.
    PieceSet others = those_of(battle.units(), [&](PieceId other) {
      return squared_distance(at, battle.at(other)) <= squared(left_ + (3 * base_width));
    });
    others.remove(unit);
    enemies_ = others & battle.enemies(unit);
    for (const PieceId other : others - enemies_) friends_[index(battle[other].heading)].add(other);
  }

  /// Lists the moves that begin with a wheel to the right (1) or left (-1).
  void list_wheels(Base base, int way) {
    for (int steps = 1; steps <= std::min(11, left_ / wheel_cost); ++steps) {
      base = base.wheeled(way);
      if (!near_.fits(base)) return;
      actions_.push_back(make_march(steps * way, 0));
      list_ray(steps * way, base);
    }
  }

  /// Lists the moves forward after a legal wheel, which leaves the unit on `base`.
  void list_ray(int wheel, const Base& base) {
    const int steps = std::abs(wheel);
    const int allowance = left_ - (steps * wheel_cost);
    if (allowance < stride || !(is_main(steps) || enemy_ahead(base.pose, allowance))) return;
    const int longest = near_.run(base, allowance, allowance).length;
    if (longest == 0 || !(is_main(steps) || meets_enemy(base.advanced(longest)))) return;
    const std::size_t first = actions_.size();
    actions_.push_back(make_march(wheel, longest));
    if (!is_main(steps)) return;
    const int interval = wheel == 0 ? base_width / 2 : base_width;
    for (int length = interval; length < longest; length += interval) {
      actions_.push_back(make_march(wheel, length));
    }
    const auto add = [&](int length) {
      const std::span listed = std::span(actions_).subspan(first);
      if (length > 0 && length < longest &&
          std::ranges::find(listed, length, &Action::value) == listed.end()) {
        actions_.push_back(make_march(wheel, length));
      }
    };
    // Just clear of a line, so as to wheel.
    if (wheel == 0) add(2 * base.half_depth);
    for (const PieceId other : friends_[index(base.pose.heading)]) {
      const Bearing way = bearing(base.pose, battle_.at(other));
      if (std::abs(way.right) > Wide{2 * base_width} * unity) continue;
      const int level = rounded(way.ahead) + battle_.troop(other).half_depth() - base.half_depth;
      add((level + (stride / 2)) / stride * stride);
    }
  }

 private:
  /// Whether an enemy lies near enough to the line of march to be met within `length`.
  [[nodiscard]] bool enemy_ahead(Pose pose, int length) const {
    constexpr int berth = 500;
    for (const PieceId enemy : enemies_) {
      const Bearing way = bearing(pose, battle_.at(enemy));
      if (std::abs(way.right) <= Wide{berth} * unity && way.ahead > 0 &&
          way.ahead <= Wide{length + berth} * unity) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool meets_enemy(const Base& base) const {
    for (const PieceId enemy : enemies_) {
      if (base.in_contact_with(base_of(battle_, enemy))) return true;
    }
    return false;
  }

  const Battle& battle_;
  ActionList& actions_;
  Surroundings near_;
  int left_;
  PieceSet enemies_;
  std::array<PieceSet, 24> friends_{};  ///< By heading.
};

}  // namespace

void list_table_moves(const Battle& battle, PieceId unit, ActionList& actions) {
  const Base base = base_of(battle, unit);
  Fan fan(battle, unit, actions);
  fan.list_ray(0, base);
  fan.list_wheels(base, -1);
  fan.list_wheels(base, 1);
  if (can_face_about(battle, unit)) actions.push_back(make(Verb::about));
}

}  // namespace acies::odds
