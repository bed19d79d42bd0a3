// The moves that `legal` lists. Left and right are treated alike, and a tie keeps both.
#include <algorithm>
#include <bitset>
#include <cstdlib>
#include <limits>

#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/planning/planning.hpp"
#include "core/rules/cards/planning/steering.hpp"
#include "core/rules/cards/table/attempt.hpp"
#include "core/rules/cards/table/bases.hpp"

namespace acies::cards {
namespace {

constexpr std::size_t most_listed = 200;
constexpr std::size_t wheels = (2 * most_wheel) + 1;

PieceSet nearest(const Battle& battle, Place from, PieceSet among) {
  PieceSet found;
  Wide least = std::numeric_limits<Wide>::max();
  for (const PieceId piece : among) {
    const Wide apart = squared_distance(from, battle.at(piece));
    const PieceSet one = only(piece);
    found = (apart < least ? PieceSet{} : found) | (apart <= least ? one : PieceSet{});
    least = std::min(least, apart);
  }
  return found;
}

void add_once(Action action, ActionList& actions) {
  if (actions.size() < most_listed && !actions.contains(action)) actions.push_back(action);
}

class UnitMoves {
 public:
  UnitMoves(const Battle& battle, PieceId unit, ActionList& actions)
      : battle_(battle),
        unit_(unit),
        start_(battle.pose(unit)),
        pace_(pace_of(battle, unit)),
        march_(battle.troop(unit).warband() ? std::min(pace_.distance, battle.troop(unit).move)
                                            : pace_.distance),
        enemies_(battle.units(opponent(battle.side(unit)))),
        near_(full_surroundings(battle, unit, std::max(pace_.distance, pace_.back))),
        actions_(actions) {}

  void add_chief() {
    add_attacks();
    add_approaches();
    add_places_in_line();
    advance(0, march_);
    advance(0, march_ / 2);
    step_back(pace_.back);
  }

  void add_others() {
    advance(0, march_ / 4);
    step_back(pace_.back / 2);
    for (const int side : {-1, 1}) {
      for (const int wheel : {1, 2, 4, 6}) advance(side * wheel, march_);
      for (const int wheel : {2, 4}) advance(side * wheel, march_ / 2);
      if (battle_.troop(unit_).weaves && !pace_.weaving && !battle_.column_of(unit_)) {
        for (const int wheel : {3, 6}) advance(side * wheel, march_ / 3, Verb::weave);
      }
    }
    // To face the enemy's edge again.
    turn_to(turned(rearwards(battle_, battle_.side(unit_)), 12),
            [&](int wheel) { advance(wheel, 0); });
    if (!actions_.empty()) return;
    for (int wheel = -most_wheel; wheel <= most_wheel; ++wheel) advance(wheel, march_);
  }

 private:
  const Slide& way(int wheel) {
    const int slot = wheel + most_wheel;
    std::optional<Slide>& known = ways_[static_cast<std::size_t>(slot)];
    if (!known) known.emplace(battle_, unit_, Stride{Verb::forward, wheel, pace_.distance}, near_);
    return *known;
  }
  [[nodiscard]] Pose wheeled(int wheel) const { return {start_.at, turned(start_.heading, wheel)}; }

  /// Lists the longest clear move up to `distance`. Only a charge or a weave has more to pass.
  void advance(int wheel, int distance, Verb gait = Verb::forward) {
    const Stride stride{gait, wheel, way(wheel).last_clear(distance)};
    const bool plain = stride.distance <= march_ && gait == Verb::forward && !pace_.weaving;
    if (stride.distance >= (wheel == 0 ? slide_step : 0) &&
        (plain || !ending_bar(battle_, unit_, pace_, stride))) {
      add(stride);
    }
  }

  /// Lists a stride unless it is listed already. Only one with the same mark needs looking for.
  void add(Stride stride) {
    const auto mark =
        static_cast<std::size_t>((stride.distance / slide_step * 13) + stride.wheel + most_wheel) %
        marks_.size();
    if (marks_[mark]) {
      add_once(make(stride), actions_);
    } else if (actions_.size() < most_listed) {
      marks_[mark] = true;
      actions_.push_back(make(stride));
    }
  }

  void step_back(int distance) {
    if (distance <= 0) return;
    if (!way_back_) way_back_.emplace(battle_, unit_, Stride{Verb::back, 0, pace_.back}, near_);
    const Stride stride{Verb::back, 0, way_back_->last_clear(distance)};
    if (stride.distance > 0) add(stride);
  }

  /// Calls `use` with the wheel that comes nearest to a heading, or with both if it is behind.
  template <typename Use>
  void turn_to(Heading heading, const Use& use) {
    const int turn = turn_between(start_.heading, heading);
    use(std::clamp(turn, -most_wheel, most_wheel));
    if (turn == 12) use(-most_wheel);
  }

  /// For each enemy that it can reach, and each of its sides, the squarest way to meet it.
  void add_attacks() {
    struct Meeting {
      int wheel, distance;
      PieceId enemy;
      Aspect zone;
      int awkwardness;
    };
    ShortList<Meeting, wheels> meetings;
    const PieceSet near =
        centred_near(battle_, start_.at, pace_.distance + (2 * base_radius), enemies_);
    // Only a column's followers can meet an enemy who is not ahead.
    const bool meets = !(battle_.column_of(unit_) == nullptr ? near & near_.ahead : near).empty();
    for (int wheel = -most_wheel; wheel <= most_wheel && meets && !pace_.weaving; ++wheel) {
      if (!lies_ahead(wheel, near)) continue;
      const Slide& slid = way(wheel);
      if (!near.has(slid.blocker) || !slid.clear(slid.reach)) continue;
      const Pose end{point_at(wheeled(wheel), 0, slid.reach), wheeled(wheel).heading};
      const Pose theirs = battle_.pose(slid.blocker);
      const int aside = std::abs(rounded(bearing(end, theirs.at).right));
      meetings.push_back({wheel, slid.reach, slid.blocker,
                          battle_.field().zone(battle_, slid.blocker, theirs, end.at),
                          (skew(end.heading, theirs.heading) * 3 * inch) + aside});
    }
    for (const Meeting& one : meetings) {
      if (std::ranges::none_of(meetings, [&](const Meeting& other) {
            return other.enemy == one.enemy && other.zone == one.zone &&
                   other.awkwardness < one.awkwardness;
          })) {
        advance(one.wheel, one.distance);
      }
    }
  }

  [[nodiscard]] bool lies_ahead(int wheel, PieceSet pieces) const {
    const Slope way = slope_of(wheeled(wheel).heading);
    return !those(pieces, [&](PieceId piece) {
              const int east = battle_.at(piece).x - start_.at.x;
              const int south = battle_.at(piece).y - start_.at.y;
              const int aside = std::abs((east * way.cosine) + (south * way.sine));
              return std::min((east * way.sine) - (south * way.cosine),
                              (((base_width / 2) + base_radius) * unity) - aside) > 0;
            }).empty();
  }

  /// Facing the nearest enemy, marching on it, and coming just into range of it.
  void add_approaches() {
    for (const PieceId enemy : nearest(battle_, start_.at, enemies_)) {
      turn_to(heading_towards(start_.at, battle_.at(enemy)), [&](int wheel) {
        advance(wheel, 0);
        advance(wheel, march_);
      });
      const int range = battle_.troop(unit_).range;
      const Wide apart = squared_distance(start_.at, battle_.at(enemy));
      if (!battle_.can_shoot(unit_) || apart <= squared(range + inch) ||
          apart > squared(range + march_ + (2 * base_radius) + slide_step)) {
        continue;  // It is in range however it wheels, or cannot come into range.
      }
      const Quad theirs = shape_of(battle_, enemy);
      const auto into_range = [&](int wheel) {
        const Pose pose = wheeled(wheel);
        int distance = gap(base_at(battle_, unit_, pose), theirs).length() - range;
        if (distance < 0) return;
        for (distance = whole_steps(distance) + slide_step; distance <= march_;
             distance += inch / 2) {
          const Quad base = base_at(battle_, unit_, {point_at(pose, 0, distance), pose.heading});
          if (within(base, theirs, range)) return advance(wheel, distance);
        }
      };
      into_range(0);
      turn_to(heading_towards(start_.at, battle_.at(enemy)), into_range);
    }
  }

  /// Level with the front of each friend that it would then stand beside.
  void add_places_in_line() {
    const PieceSet friends = battle_.units(battle_.side(unit_)) - battle_.file_of(unit_);
    const int furthest = std::max(march_, pace_.back) + base_width + (2 * adjacent_gap);
    for (const PieceId other : centred_near(battle_, start_.at, furthest, friends)) {
      const Heading heading = battle_[other].heading;
      const Bearing seen = bearing({start_.at, heading}, battle_.at(other));
      const int aside = rounded(std::abs(seen.right));
      if (aside < base_width || aside > base_width + adjacent_gap) continue;
      const int wheel = turn_between(start_.heading, heading);
      if (std::abs(wheel) > most_wheel || battle_.head_of(other) != other) continue;
      const int ahead =
          whole_steps(rounded(seen.ahead) +
                      ((battle_.muster(other).depth() - battle_.muster(unit_).depth()) / 2));
      if (ahead >= 0 && ahead <= march_) {
        advance(wheel, ahead);
      } else if (wheel == 0 && ahead < 0 && -ahead <= pace_.back) {
        step_back(-ahead);
      }
    }
  }

  const Battle& battle_;
  PieceId unit_;
  Pose start_;
  Pace pace_;
  int march_;  ///< Its move short of a charge.
  PieceSet enemies_;
  Surroundings near_;
  ActionList& actions_;
  std::bitset<256> marks_;
  std::optional<Slide> way_back_;
  std::array<std::optional<Slide>, wheels> ways_;
};

/// Into any unit that he can join, towards the nearest that he cannot yet, or out of harm's way.
void add_leader_moves(const Battle& battle, PieceId leader, ActionList& actions) {
  const Place from = battle.at(leader);
  const int most = pace_of(battle, leader).distance;
  const auto add = [&](Place to) {
    // A point on a unit's base is only another way to join it.
    const PieceId host = battle.field().companion(battle, leader, {to});
    if ((host == PieceId::none || battle.at(host) == to) &&
        ordered_move(battle, leader, make(Verb::move, to))) {
      add_once(make(Verb::move, to), actions);
    }
  };
  PieceSet distant;
  for (const PieceId unit : battle.units(battle.side(leader))) {
    if (battle.paired(unit)) continue;
    if (squared_distance(from, battle.at(unit)) <= squared(most)) {
      add(battle.at(unit));
    } else {
      distant.add(unit);
    }
  }
  for (const PieceId unit : nearest(battle, from, distant)) {
    add(point_at({from, heading_towards(from, battle.at(unit))}, 0, most - slide_step));
  }
  const Heading rear = rearwards(battle, battle.side(leader));
  for (const int lean : {0, -3, 3}) add(point_at({from, turned(rear, lean)}, 0, most / 3));
  if (!actions.empty()) return;
  for (int lean = 0; lean < 24; lean += 3) add(point_at({from, turned(rear, lean)}, 0, most / 4));
}

}  // namespace

void chief_moves(const Battle& battle, PieceId piece, ActionList& actions) {
  if (battle.is_leader(piece)) {
    add_leader_moves(battle, piece, actions);
  } else {
    UnitMoves(battle, piece, actions).add_chief();
  }
}

void useful_moves(const Battle& battle, PieceId piece, ActionList& actions) {
  if (battle.is_leader(piece)) {
    add_leader_moves(battle, piece, actions);
    return;
  }
  UnitMoves moves(battle, piece, actions);
  moves.add_chief();
  moves.add_others();
}

}  // namespace acies::cards
