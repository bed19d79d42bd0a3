#include "core/rules/odds/tactics/manoeuvre.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/rules/odds/combat.hpp"
#include "core/rules/odds/hex/listing.hpp"
#include "core/rules/odds/hex/reach.hpp"
#include "core/rules/odds/planning/trial.hpp"
#include "core/rules/odds/table/marcher.hpp"
#include "core/rules/odds/tactics/position.hpp"
#include "core/rules/odds/tactics/weights.hpp"

namespace acies::odds {
namespace {

/// The widest wheel that is tried before a charge.
constexpr int widest_wheel = 9;

/// How far forward of `start` the slower part of a unit's line can get this turn.
int pace_of_line(const Battle& battle, PieceId unit, Pose start) {
  std::array<int, max_pieces> fronts{};
  std::size_t count = 0;
  for (const PieceId other : battle.units(battle.side(unit)) - battle.disordered) {
    const int move = battle.troop(other).move * base_width;
    const int ahead = rounded(bearing(start, on_plane(battle, battle.at(other))).ahead);
    if (other != unit && move > 0 && ahead > -2 * base_width) {
      fronts[count++] = ahead + (battle.acted.has(other) ? 0 : move);
    }
  }
  if (count == 0) return TableMap::max_size;
  // One straggler in six may be left behind.
  const std::span known(fronts.data(), count);
  std::ranges::nth_element(known, known.begin() + static_cast<std::ptrdiff_t>(count / 6));
  return std::max(0, known[count / 6]);
}

/// Against a second order that is no better than stopping.
constexpr int second_thought = weights::fidget + 1;

/// Judges where one unit's move ends. One that has the enemy in front keeps to its file, its
/// heading and at first its pace, and so keeps the line, unless it is to attack.
class Endings {
 public:
  Endings(const Battle& battle, PieceId unit)
      : battle_(battle),
        outlook_(battle, unit),
        start_{on_plane(battle, battle.at(unit)), battle[unit].heading},
        keeps_line_(!battle.disordered.has(unit) && outlook_.faces_enemy()),
        staying_(outlook_.value()) {
    if (keeps_line_ && 3 * battle.turn_number <= battle.setup().turns) {
      pace_ = pace_of_line(battle, unit, start_) + (battle.setup().on_table ? 0 : base_width / 2);
    }
  }

  [[nodiscard]] Outlook& outlook() { return outlook_; }

  /// What a place costs for being out of its file or ahead of its line.
  [[nodiscard]] int toll(Place at) const {
    if (!keeps_line_) return 0;
    const Bearing way = bearing(start_, on_plane(battle_, at));
    return (std::abs(rounded(way.right)) * weights::drifting / base_width) +
           (std::max(0, rounded(way.ahead) - pace_) * weights::straying / base_width);
  }
  [[nodiscard]] int toll(Heading heading) const {
    return keeps_line_ && heading != start_.heading ? weights::swerving : 0;
  }
  /// To be added to the value of an ending, to give a move's gain.
  [[nodiscard]] int bonus(PieceSet captives) const {
    return (captives.empty() ? 0 : captives.size() * weights::leader) - weights::fidget - staying_;
  }

 private:
  const Battle& battle_;
  Outlook outlook_;
  Pose start_;
  bool keeps_line_;
  int staying_;
  int pace_ = TableMap::max_size;
};

// Each of these two gives the gain of a legal order, or no more than `floor` if it is no more.

class HexMoves {
 public:
  HexMoves(const Battle& battle, PieceId unit)
      : battle_(battle),
        unit_(unit),
        quarry_(!battle.lone_leaders(opponent(battle.side(unit))).empty()),
        reach_(battle, unit),
        endings_(battle, unit) {}

  void list(ActionList& orders) const {
    for (const Place hex : reach_.hexes()) orders.push_back(make_move(hex));
    list_faces(battle_, unit_, orders);
  }

  int gain(Action order, int floor) {
    const bool moves = verb_of(order) == Verb::move;
    const Place hex = moves ? order.place : battle_.at(unit_);
    const auto arrive = [&] { return *reach_.arrival(hex, heading_of(order)); };
    const int bonus = endings_.bonus(quarry_ ? reach_.march(arrive()).captives : PieceSet{});
    const int toll = endings_.toll(hex);
    int best = floor - bonus;
    Outlook& outlook = endings_.outlook();
    Outlook::Site site = outlook.site(hex);
    if (site.close.empty() && site.ceiling() - toll <= best) return floor;

    const Reach::Arrival arrival = arrive();
    const auto face = [&](Heading heading, int cost) {
      const Outlook::Coming coming{.withdrawn = arrival.leaves_zone,
                                   .toll = toll + endings_.toll(heading)};
      best = std::max(best, outlook.value(site, heading, coming, best + cost) - cost);
    };
    face(arrival.pose.heading, 0);
    const int left = moves ? battle_.left(unit_) - arrival.cost : 0;
    if (left == 0) return best + bonus;
    // The best of its turns on the spot.
    const bool chariots = battle_.troop(unit_).kind == Kind::chariots;
    for (const int sides : {-1, 1, 3, -2, 2}) {
      if (turn_cost(sides, chariots) <= left)
        face(turned(arrival.pose.heading, 4 * sides), second_thought);
    }
    return best + bonus;
  }

 private:
  const Battle& battle_;
  PieceId unit_;
  bool quarry_;
  Reach reach_;
  Endings endings_;
};

class TableMoves {
 public:
  TableMoves(const Battle& battle, PieceId unit)
      : battle_(battle),
        unit_(unit),
        may_attack_(!attacker_bar(battle, unit)),
        near_(battle, unit),
        start_{base_of(battle, unit), Wake(battle, unit, battle.left(unit), true, true),
               battle.left(unit)},
        wheeled_(start_),
        endings_(battle, unit) {}

  void list(ActionList& orders) const { battle_.field().list_moves(battle_, unit_, orders); }

  int gain(Action order, int floor) {
    const Way way = follow(order);
    const Pose end = way.base.pose;
    const int bonus = endings_.bonus(way.wake.captives());
    Outlook& outlook = endings_.outlook();
    Outlook::Site site = outlook.site(end.at);
    const Outlook::Coming coming{.withdrawn = way.wake.leaves_zone(),
                                 .toll = endings_.toll(end.at) + endings_.toll(end.heading)};
    const int best =
        std::max(floor - bonus, outlook.value(site, end.heading, coming, floor - bonus));
    // A straight move or an about-face is how a unit gets room for a charge.
    const bool straight = verb_of(order) == Verb::about || wheel_of(order) == 0;
    return bonus + best_charge(way, straight ? battle_.enemies(unit_) : flanked(site), best);
  }

 private:
  /// Where some orders leave the unit.
  struct Way {
    Base base;
    Wake wake;
    int left;
    int wheel = 0;

    void wheel_on(int way) {
      base = base.wheeled(way);
      wake.wheel_to(base);
      left -= wheel_cost;
      wheel += way;
    }
  };

  Way follow(Action order) {
    if (verb_of(order) == Verb::about) {
      Way way = start_;
      way.base.pose.heading = turned(way.base.pose.heading, 12);
      way.left -= base_width;
      return way;
    }
    // Listed orders come in the order of their wheels, so the last one is usually on the way.
    const int wheel = wheel_of(order);
    if (wheel * wheeled_.wheel < wheeled_.wheel * wheeled_.wheel) wheeled_ = start_;
    while (wheeled_.wheel != wheel) wheeled_.wheel_on(wheel < 0 ? -1 : 1);
    Way way = wheeled_;
    way.wake.forward(way.base, order.value);
    way.left -= near_.paid_run(way.base, order.value, way.left).cost;
    way.base = way.base.advanced(order.value);
    return way;
  }

  /// The enemies near a site that do not have it well to their front.
  [[nodiscard]] PieceSet flanked(const Outlook::Site& site) const {
    return those_of(site.near, [&](PieceId enemy) {
      return squared_distance(site.at, battle_.at(enemy)) <= squared(2 * base_width) &&
             bearing(battle_.pose(enemy), site.at).ahead <= Wide{base_width} * unity;
    });
  }

  /// The wheels that aim within a step of an enemy within reach, as bits from the furthest left.
  [[nodiscard]] unsigned charging_wheels(const Way& way, PieceSet enemies) const {
    const Pose pose = way.base.pose;
    unsigned wheels = 0;
    for (const PieceId enemy : enemies) {
      const Wide square = squared_distance(pose.at, battle_.at(enemy));
      if (square > squared(way.left + base_width)) continue;
      const int towards = turn_between(pose.heading, heading_towards(pose.at, battle_.at(enemy)));
      for (int wheel = std::max(towards - 1, -widest_wheel);
           wheel <= std::min(towards + 1, widest_wheel); ++wheel) {
        const int length = way.left - (std::abs(wheel) * wheel_cost);
        if (length >= stride && square <= squared(length + 600)) wheels |= bit_of(wheel);
      }
    }
    return wheels;
  }

  static unsigned bit_of(int wheel) { return 1U << static_cast<unsigned>(wheel + widest_wheel); }

  /// The best of its wheels and charges at some enemies, or `best` if that is better.
  int best_charge(const Way& from, PieceSet enemies, int best) {
    if (!may_attack_ || from.wake.leaves_zone()) return best;
    const unsigned wheels = charging_wheels(from, enemies);
    if (wheels == 0) return best;
    near_.set_out_from(from.base);
    if ((wheels & bit_of(0)) != 0) best = charge(from, best);
    for (const int turn : {-1, 1}) {
      Way way = from;
      unsigned rest = turn < 0 ? wheels % bit_of(0) : wheels & ~(bit_of(1) - 1);
      for (int wheel = turn; rest != 0; rest &= ~bit_of(wheel), wheel += turn) {
        if (!near_.fits(way.base.wheeled(turn))) break;
        way.wheel_on(turn);
        if (way.wake.leaves_zone()) break;
        if ((rest & bit_of(wheel)) != 0) best = charge(way, best);
      }
    }
    return best;
  }

  /// Going straight on until an enemy stops it.
  int charge(Way way, int best) {
    const int length = near_.run(way.base, way.left, way.left).length;
    if (length == way.left ||
        !battle_.enemies(unit_).has(near_.hindrance(way.base.advanced(length + stride)).unit)) {
      return best;
    }
    const Pose end = way.base.advanced(length).pose;
    Outlook& outlook = endings_.outlook();
    Outlook::Site site = outlook.site(end.at);
    if (!outlook.engages(site, end.heading)) return best;
    const int value = outlook.value(site, end.heading, {}, best + second_thought) - second_thought;
    if (value <= best) return best;
    way.wake.forward(way.base, length);
    return way.wake.leaves_zone() ? best : value;
  }

  const Battle& battle_;
  PieceId unit_;
  bool may_attack_;
  Surroundings near_;
  Way start_;
  Way wheeled_;
  Endings endings_;
};

/// Calls `use` with the judge of moves for the battle's board.
template <typename Use>
auto with_moves(const Battle& battle, PieceId unit, const Use& use) {
  if (battle.setup().on_table) {
    TableMoves moves(battle, unit);
    return use(moves);
  }
  HexMoves moves(battle, unit);
  return use(moves);
}

}  // namespace

int move_gain(const Battle& battle, PieceId unit, Action order) {
  return with_moves(battle, unit,
                    [&](auto& moves) { return moves.gain(order, Outlook::no_floor); });
}

bool wants_to_move(const Battle& battle, PieceId unit) {
  return with_moves(battle, unit, [](auto& moves) {
    ActionList orders;
    moves.list(orders);
    return std::ranges::any_of(orders, [&](Action order) { return moves.gain(order, 0) > 0; });
  });
}

void list_gains(const Battle& battle, PieceId unit, Choices& choices) {
  with_moves(battle, unit, [&](auto& moves) {
    ActionList orders;
    moves.list(orders);
    int floor = 0;
    for (const Action order : orders) {
      const int gain = moves.gain(order, floor);
      choices.push_back({order, gain});
      floor = std::max(floor, gain - 1);
    }
  });
}

}  // namespace acies::odds
