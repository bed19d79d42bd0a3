// The table moves worth judging: a fan of wheels, halts along each, and hooks into a flank.
//
// A move may take several orders, and only the first is offered. The rest are found again from
// where that one ends.
#include <algorithm>
#include <cstdlib>

#include "core/rules/odds/action.hpp"
#include "core/rules/odds/combat.hpp"
#include "core/rules/odds/doctrine/shortlist.hpp"
#include "core/rules/odds/table/marcher.hpp"

namespace acies::odds {
namespace {

/// Beyond this it is cheaper to turn about.
constexpr int widest_turn = 8;
/// A base whose line of march passes this near an enemy's centre is sure to meet it.
constexpr int on_target = 330;

/// Where part of a move has got to.
struct Halt {
  Action first;  ///< The order that began it; `done` if there has been none.
  Base base;
  int left;
  Wake wake;
};

/// A wheel, and then as far forward as the rules allow.
struct Ray {
  Halt wheeled;  ///< Its `first` is still that of the halt before the wheel.
  int wheel;
  Surroundings::Run run;

  /// Without regard to zones of control on the way forward.
  [[nodiscard]] Halt halt(int gone) const {
    return {verb_of(wheeled.first) == Verb::done ? make_march(wheel, gone) : wheeled.first,
            wheeled.base.advanced(gone),
            wheeled.left - (run.cost == run.length ? gone : run.cost * gone / run.length),
            wheeled.wake};
  }
  /// With it.
  [[nodiscard]] Halt passage(int gone) const {
    Halt end = halt(gone);
    end.wake.forward(wheeled.base, gone);
    return end;
  }
};

using Rays = ShortList<Ray, (2 * widest_turn) + 1>;

class Scout {
 public:
  Scout(Survey& survey, Shortlist& list)
      : survey_(survey),
        list_(list),
        battle_(survey.battle()),
        unit_(survey.unit()),
        ground_(battle_, unit_),
        start_{make(Verb::done), base_of(battle_, unit_), battle_.left(unit_),
               Wake(battle_, unit_, battle_.left(unit_), true, false)},
        begun_(battle_.selected == unit_ && battle_.spent > 0) {
    if (attacker_bar(battle_, unit_)) return;
    quarry_ = those_of(battle_.enemies(unit_), [&](PieceId enemy) {
      return rough_length(battle_.at(unit_), battle_.at(enemy)) <= start_.left + base_width;
    });
  }

  void explore() {
    const Rays rays = fan(start_);
    seek_attacks(rays);
    if (!list_.decided()) seek_ground(rays);
  }

 private:
  Ray cast(const Halt& wheeled, int wheel) {
    const int allowance = wheeled.left / stride * stride;
    survey_.charge(3);
    return {wheeled, wheel, ground_.run(wheeled.base, allowance, wheeled.left)};
  }

  /// One step more of a wheel. False if there is no room for it.
  bool wheel(Halt& halt, int way) {
    halt.base = halt.base.wheeled(way);
    halt.left -= wheel_cost;
    survey_.charge(1);
    if (halt.left < 0 || !ground_.fits(halt.base)) return false;
    halt.wake.wheel_to(halt.base);
    return true;
  }

  /// Straight ahead, and then each wheel that there is room for.
  Rays fan(const Halt& from) {
    Rays rays;
    rays.push_back(cast(from, 0));
    for (const int way : {-1, 1}) {
      Halt halt = from;
      for (int steps = 1; steps <= widest_turn && wheel(halt, way); ++steps) {
        rays.push_back(cast(halt, way * steps));
      }
    }
    return rays;
  }

  [[nodiscard]] Halt turned_about() const {
    Halt halt = start_;
    halt.first = make(Verb::about);
    halt.base.pose.heading = turned(halt.base.pose.heading, 12);
    halt.left -= base_width;
    return halt;
  }

  void offer(const Halt& halt, bool attacks) {
    list_.offer(halt.first, halt.base.pose, !attacks, (start_.left - halt.left) / base_width);
  }

  void seek_attacks(const Rays& rays) {
    if (quarry_.empty()) return;
    for (const Ray& ray : rays) charge(ray);
    if (begun_) return;
    for (const Ray& ray : rays) hook(ray);
    // In a line there is no room to wheel, until the unit is clear of it.
    const int clear = 2 * start_.base.half_depth;
    if (rays.size() <= widest_turn + 2 && rays[0].run.length >= clear) {
      turn_on(rays[0].passage(clear), quarry_);
    }
    if (can_face_about(battle_, unit_)) turn_on(turned_about(), quarry_);
  }

  /// Offers the end of a ray, if it is in contact.
  void charge(const Ray& ray) {
    if (list_.enough() || (ray.wheel == 0 && ray.run.length == 0)) return;
    const Base end = ray.wheeled.base.advanced(ray.run.length);
    for (const PieceId enemy : quarry_) {
      if (!end.in_contact_with(base_of(battle_, enemy))) continue;
      const Halt halt = ray.passage(ray.run.length);
      if (!halt.wake.leaves_zone()) offer(halt, true);
      return;
    }
  }

  /// Charges each of `enemies` by the least wheel that brings it ahead.
  void turn_on(const Halt& from, PieceSet enemies) {
    const Viewpoint view(from.base.pose);
    for (const int way : {-1, 1}) {
      PieceSet wanted = those_of(enemies, [&](PieceId enemy) {
        const Offset seen = view.sees(battle_.at(enemy));
        return (seen.right < 0) == (way < 0) && seen.eighths() < 3;
      });
      Halt halt = from;
      for (int steps = 0; !wanted.empty() && !halt.wake.leaves_zone() && !list_.enough(); ++steps) {
        const Viewpoint aim(halt.base.pose);
        bool ahead = false;
        for (const PieceId enemy : wanted) {
          const Offset seen = aim.sees(battle_.at(enemy));
          const bool reached = seen.ahead - base_width <= halt.left;
          const bool aimed = seen.ahead > 0 && std::abs(seen.right) <= on_target;
          if (aimed || !reached) wanted.remove(enemy);
          ahead = ahead || (aimed && reached);
        }
        if (ahead) charge(cast(halt, way * steps));
        if (wanted.empty() || steps == widest_turn || !wheel(halt, way)) break;
      }
    }
  }

  /// Rides level with each enemy that the ray passes, and turns in on it.
  void hook(const Ray& ray) {
    if (list_.enough() || ray.wheeled.wake.leaves_zone()) return;
    const Viewpoint view(ray.wheeled.base.pose);
    for (const PieceId enemy : quarry_) {
      const Offset seen = view.sees(battle_.at(enemy));
      const int level = (seen.ahead - ray.wheeled.base.half_depth - 100) / stride * stride;
      const int aside = std::abs(seen.right);
      if (aside <= on_target || aside > 2 * base_width || level <= 0 || level > ray.run.length) {
        continue;
      }
      PieceSet one;
      one.add(enemy);
      turn_on(ray.passage(level), one);
    }
  }

  void seek_ground(const Rays& rays) {
    const int turn =
        std::clamp(turn_between(start_.base.pose.heading, survey_.watch(start_.base.pose)),
                   -widest_turn, widest_turn);
    for (const Ray& ray : rays) {
      const int steps = std::abs(ray.wheel);
      if (ray.wheel == turn && turn != 0) offer(ray.halt(0), false);
      const bool spoke = steps == 1 || steps % 2 == 0 || ray.wheel == turn;
      if (steps == 0 || (spoke && (!begun_ || survey_.detours()))) halt_along(ray);
    }
    dress(rays[0]);
    if (!can_face_about(battle_, unit_)) return;
    offer(turned_about(), false);
    if (begun_) return;
    if (!survey_.detours()) {
      halt_along(cast(turned_about(), 0));
      return;
    }
    for (const Ray& ray : fan(turned_about())) halt_along(ray);
  }

  /// Offers a halt as it would be once the unit had turned to watch the enemy, room permitting.
  void offer_watchful(Halt halt) {
    Pose& pose = halt.base.pose;
    const int turn = turn_between(pose.heading, survey_.watch(pose));
    const bool about = std::abs(turn) > widest_turn;
    const int cost = about ? base_width : std::abs(turn) * wheel_cost;
    if (cost <= halt.left) {
      pose.heading = turned(pose.heading, about ? 12 : turn);
      halt.left -= cost;
    }
    survey_.charge(1);
    offer(halt, false);
  }

  void halt_along(const Ray& ray) {
    if (list_.enough() || ray.run.length == 0) return;
    const bool onward = ray.wheel == 0 && verb_of(ray.wheeled.first) == Verb::done;
    const int interval = onward ? base_width / 2 : ray.wheel == 0 ? base_width : 2 * base_width;
    for (int gone = interval; gone < ray.run.length; gone += interval) {
      offer_watchful(ray.halt(gone));
    }
    offer_watchful(ray.halt(ray.run.length));
  }

  /// Comes level with each friend beside it who has moved.
  void dress(const Ray& straight) {
    const Base& base = start_.base;
    for (const PieceId other : battle_.units(battle_.side(unit_)) & battle_.acted) {
      if (battle_[other].heading != base.pose.heading) continue;
      const Bearing way = bearing(base.pose, battle_.at(other));
      const int front = rounded(way.ahead) + battle_.troop(other).half_depth() - base.half_depth;
      const int level = (front + (stride / 2)) / stride * stride;
      if (std::abs(rounded(way.right)) <= 2 * base_width && level > 0 &&
          level < straight.run.length) {
        offer(straight.halt(level), false);
      }
    }
  }

  Survey& survey_;
  Shortlist& list_;
  const Battle& battle_;
  PieceId unit_;
  Surroundings ground_;
  Halt start_;
  bool begun_;
  PieceSet quarry_;  ///< The enemies that it might attack.
};

}  // namespace

void offer_table_moves(Survey& survey, Shortlist& list) { Scout(survey, list).explore(); }

}  // namespace acies::odds
