#include "core/rules/cards/planning/steering.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/board/formation.hpp"
#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/planning/weaving.hpp"
#include "core/rules/cards/refusals.hpp"
#include "core/rules/cards/table/attempt.hpp"
#include "core/rules/cards/table/bases.hpp"

namespace acies::cards {
namespace {

constexpr Refusal too_sharp{"A unit wheels by a quarter turn at most.", "TR-18"};
constexpr Refusal only_straight{"A unit wheels first, then goes straight ahead.", "TR-18"};
/// Between the bases of a line, as the armies are drawn up.
constexpr int line_interval = 2 * inch;

int within_wheel(int turn) { return std::clamp(turn, -most_wheel, most_wheel); }

/// A wish for one unit, and the ways of meeting it.
class Helm {
 public:
  Helm(const Battle& battle, const Wish& wish)
      : battle_(battle),
        wish_(wish),
        start_(battle.pose(wish.piece)),
        to_(wish.to == nowhere ? start_.at : wish.to),
        most_(pace_of(battle, wish.piece).distance) {}

  [[nodiscard]] Course steer() const {
    if (wish_.snap > 0 && to_ != start_.at) {
      if (const Attempt attempt = into_contact(); attempt.made) {
        return {{make(*attempt.made)}, Plan::Snap::contact};
      }
      if (Course course = into_line(); !course.actions.empty()) return course;
    }
    const Attempt attempt = natural();
    Course course{.stop = attempt.stop};
    if (attempt.made) course.actions.push_back(make(*attempt.made));
    if (meets_enemy(attempt)) {
      course.snap = Plan::Snap::contact;
    }
    if (battle_.troop(wish_.piece).weaves && !aims_at_enemy()) {
      const Pose end = attempt.stations[0].pose;
      if (Course woven = weave_towards(battle_, wish_.piece, {to_, wish_.heading}, end);
          !woven.actions.empty()) {
        return woven;
      }
    }
    return course;
  }

 private:
  [[nodiscard]] Attempt attempt(Stride stride) const {
    return try_move(battle_, wish_.piece, stride);
  }
  [[nodiscard]] PieceSet enemies() const {
    return battle_.units(opponent(battle_.side(wish_.piece)));
  }
  [[nodiscard]] bool aims_at_enemy() const { return !covering(battle_, to_, enemies()).empty(); }
  [[nodiscard]] bool meets_enemy(const Attempt& attempt) const {
    return attempt.made && attempt.made->gait == Verb::forward &&
           !reached(battle_, wish_.piece, attempt.stations[0].pose).empty();
  }
  [[nodiscard]] bool allows(int wheel) const {
    return wish_.heading == Heading::none || wish_.heading == turned(start_.heading, wheel);
  }
  /// How far ahead a point would lie after a wheel.
  [[nodiscard]] int ahead(int wheel, Place point) const {
    return whole_steps(rounded(bearing({start_.at, turned(start_.heading, wheel)}, point).ahead));
  }

  /// The squarest way to meet an enemy who is under the wish, or near it.
  [[nodiscard]] Attempt into_contact() const {
    const PieceSet under = covering(battle_, to_, enemies());
    Attempt best;
    int least = 0;
    for (int wheel = -most_wheel; wheel <= most_wheel; ++wheel) {
      if (!allows(wheel)) continue;
      const Attempt tried = attempt({.wheel = wheel, .distance = most_});
      if (!meets_enemy(tried)) continue;
      const Pose end = tried.stations[0].pose;
      const PieceSet met = reached(battle_, wish_.piece, end);
      const int miss = length_between(end.at, to_);
      const PieceId enemy = under.empty() ? met.front() : (met & under).front();
      if (enemy == PieceId::none || (under.empty() && miss > wish_.snap)) continue;
      const int cost = miss + (skew(end.heading, battle_[enemy].heading) * inch * 3 / 2);
      if (!best.made || cost < least) {
        best = tried;
        least = cost;
      }
    }
    return best;
  }

  [[nodiscard]] Course into_line() const {
    const auto stand = [&](PieceId unit) {
      return Stand{unit, battle_.pose(unit), base_width, battle_.muster(unit).depth()};
    };
    std::vector<Stand> friends;
    for (const PieceId unit : battle_.units(battle_.active) - battle_.file_of(wish_.piece)) {
      friends.push_back(stand(unit));
    }
    for (const Pose pose : places_in_line(wish_, stand(wish_.piece), friends, line_interval)) {
      // The line that the unit is leaving must not hold it back.
      if (length_between(pose.at, start_.at) <= length_between(pose.at, to_)) continue;
      const int wheel = turn_between(start_.heading, pose.heading);
      const int distance = ahead(wheel, pose.at);
      if (std::abs(wheel) > most_wheel || (distance < 0 && wheel != 0)) continue;
      const Attempt tried =
          attempt({distance < 0 ? Verb::back : Verb::forward, wheel, std::abs(distance)});
      if (tried.made && length_between(tried.stations[0].pose.at, pose.at) <= slide_step) {
        return {{make(*tried.made)}, Plan::Snap::line};
      }
    }
    return {};
  }

  /// The step back that comes nearest, and whether it is just what was wished. A column goes back
  /// along its trail, which may bend.
  [[nodiscard]] std::pair<Stride, bool> backwards() const {
    Stride best{Verb::back, 0, std::max(0, -ahead(0, to_))};
    const auto end = [&](Stride stride) {
      return stations_after(battle_, wish_.piece, stride)[0].pose;
    };
    if (battle_.column_of(wish_.piece) != nullptr) {
      for (Stride stride{Verb::back, 0, slide_step};
           stride.distance <= pace_of(battle_, wish_.piece).back; stride.distance += slide_step) {
        if (squared_distance(end(stride).at, to_) < squared_distance(end(best).at, to_)) {
          best = stride;
        }
      }
    }
    const Pose pose = end(best);
    return {best, best.distance > 0 && pose.at == to_ &&
                      (wish_.heading == Heading::none || wish_.heading == pose.heading)};
  }

  [[nodiscard]] int wished_turn() const {
    if (wish_.heading != Heading::none) return turn_between(start_.heading, wish_.heading);
    if (to_ == start_.at) return 0;
    const int turn = turn_between(start_.heading, heading_towards(start_.at, to_));
    // A finger that strays a little still means straight ahead.
    const bool strays =
        std::abs(turn) == 1 && std::abs(rounded(bearing(start_, to_).right)) < wish_.snap;
    return strays ? 0 : turn;
  }

  [[nodiscard]] Attempt natural() const {
    const int turn = wished_turn();
    const auto [back, exact] = backwards();
    const bool behind = wish_.heading == Heading::none ? std::abs(turn) >= 9 : turn == 0;
    if ((exact || (behind && back.distance > 0)) && battle_.turn.legs == 0) {
      if (const Attempt tried = attempt(back); behind || !tried.stop) return tried;
    }

    const auto wheeling = [&](int wheel) {
      return attempt({.wheel = wheel, .distance = std::max(0, ahead(wheel, to_))});
    };
    int wheel = within_wheel(turn);
    Attempt tried = wheeling(wheel);
    if (wheel == 0 && ahead(0, to_) <= 0) tried.stop = {};
    const Bar stop = tried.stop;
    while (!tried.made && wheel != 0) {
      wheel -= wheel > 0 ? 1 : -1;
      tried = wheeling(wheel);
    }
    if (stop) {
      tried.stop = stop;
    } else if (wheel != turn) {
      tried.stop = too_sharp;
    } else if (wish_.heading != Heading::none &&
               length_between(tried.stations[0].pose.at, to_) > base_width) {
      tried.stop = only_straight;
    }
    return tried;
  }

  const Battle& battle_;
  Wish wish_;
  Pose start_;
  Place to_;
  int most_;
};

Place part_way(Place from, Place to, int part, int whole) {
  return place(from.x + ((to.x - from.x) * part / whole),
               from.y + ((to.y - from.y) * part / whole));
}

/// The leaderless friend whose base is under the wish, or nearest to it.
PieceId host_near(const Battle& battle, const Wish& wish) {
  PieceId host = PieceId::none;
  const PieceSet friends = battle.units(battle.side(wish.piece));
  const auto away = [&](PieceId unit) { return gap(shape_of(battle, unit), Quad::point(wish.to)); };
  for (const PieceId unit :
       pieces_within(battle, Quad::point(wish.to), wish.to, wish.snap, friends)) {
    if (!battle.paired(unit) && (host == PieceId::none || away(unit) < away(host))) host = unit;
  }
  return host;
}

}  // namespace

Course steer_unit(const Battle& battle, const Wish& wish) { return Helm(battle, wish).steer(); }

Course steer_leader(const Battle& battle, const Wish& wish) {
  const Place from = battle.at(wish.piece);
  if (wish.to == nowhere || wish.to == from) return {};
  const bool evades = battle.step() == Step::flee;
  const auto going = [&](Place to) { return make(evades ? Verb::retreat : Verb::move, to); };
  const auto legal = [&](Place to) { return !refusal_of(battle, going(to)); };

  if (const PieceId host = wish.snap > 0 ? host_near(battle, wish) : PieceId::none;
      host != PieceId::none && legal(battle.at(host))) {
    return {{going(battle.at(host))}, Plan::Snap::line};
  }
  const Bar stop = refusal_of(battle, going(wish.to));
  if (!stop) return {{going(wish.to)}};
  const bool south = rearwards(battle, battle.side(wish.piece)) == Heading::south;
  if (evades && (south ? wish.to.y >= battle.setup().table->depth : wish.to.y <= 0) &&
      legal(nowhere)) {
    return {{going(nowhere)}};
  }
  // He stops at the last legal point on the way. An evade that is too short goes on instead.
  const int whole = std::max(1, length_between(from, wish.to));
  const int most = pace_of(battle, wish.piece).distance;
  for (int part = std::min(whole, most); part > 0; part -= slide_step) {
    if (const Place to = part_way(from, wish.to, part, whole); legal(to)) {
      return {.actions = {going(to)}, .stop = stop};
    }
  }
  for (int part = whole; evades && part <= most; part += slide_step) {
    if (const Place to = part_way(from, wish.to, part, whole); legal(to)) {
      return {.actions = {going(to)}, .stop = stop};
    }
  }
  return {.stop = stop};
}

int length_between(Place from, Place to) { return square_root(squared_distance(from, to)); }

int whole_steps(int distance) {
  return (distance + (distance < 0 ? -slide_step / 2 : slide_step / 2)) / slide_step * slide_step;
}

int skew(Heading one, Heading other) {
  const int steps = std::abs(turn_between(one, other)) % 6;
  return std::min(steps, 6 - steps);
}

}  // namespace acies::cards
