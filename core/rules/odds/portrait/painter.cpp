#include "core/rules/odds/portrait/painter.hpp"

#include <algorithm>
#include <optional>

#include "core/rules/odds/portrait/prospects.hpp"
#include "core/rules/odds/tactics/exchange.hpp"

namespace acies::odds {
namespace {

namespace trait {

// An army's circumstances.
constexpr Traits tabletop{0, 1};
constexpr Traits margins = tabletop.then(6);  ///< Its own and the enemy's: whole, thin, and gone.
constexpr Traits turns_left = margins.then(5);
constexpr Traits leaders = turns_left.then(2);
constexpr Traits switched = leaders.then(2);
constexpr Traits army = switched.then(3);

// A unit by itself.
constexpr Traits kind = army.then(12);
constexpr Traits build = kind.then(8);
constexpr Traits footing = build.then(5);
constexpr Traits fate = footing.then(9);
constexpr Traits cover = fate.then(3);
constexpr Traits gap = cover.then(7);
constexpr Traits watch = gap.then(4);
constexpr Traits balance = watch.then(4);

// Each unit near it.
constexpr Traits comrade = balance.then(24);
constexpr Traits foe = comrade.then(36);
constexpr Traits threat = foe.then(48);
constexpr Traits worst = threat.then(4);
constexpr Traits opening = worst.then(48);
constexpr Traits best = opening.then(4);

// One more circumstance: the army is the one for which the judgement is made.
constexpr Traits viewing = best.then(1);
static_assert(viewing.first + viewing.count <= static_cast<int>(most_traits));

}  // namespace trait

int of_chance(int chance) { return chance * in_full / whole_chance; }

/// `rough_length` may be a little over.
constexpr int widths(int count) { return (count * base_width) + 50; }

/// 0 in contact, 1 within two widths, and 2 beyond.
int ring_at(int length) { return length <= touching ? 0 : length <= widths(2) ? 1 : 2; }

/// From 0 straight ahead to 3 straight behind.
int sector_of(Offset way) {
  const bool straight = 2 * std::abs(way.ahead) > 3 * std::abs(way.right);
  if (way.ahead > 0) return straight ? 0 : 1;
  return straight ? 3 : 2;
}

/// How one unit could attack another after a move.
struct Menace {
  int reach = -1;  ///< 0 in contact, 1 if it can just get there, 2 with room to go round.
  int side = 0;    ///< Where it stands to the target: ahead, obliquely, or on a flank.
  // Chances. The first three are of harm to the target.
  int front = 0;
  int flank = 0;
  int kill = 0;
  int hurt = 0;

  [[nodiscard]] int likely() const { return side == 2 || reach + side > 2 ? flank : front; }
};

class Painter {
 public:
  Painter(const Battle& battle, Side viewer, bool moved, Portrait& portrait)
      : battle_(battle), viewer_(viewer), moved_(moved), portrait_(portrait), prospects_(battle) {
    for (const PieceId unit : battle.units()) {
      views_[index(unit)].emplace(Pose{prospects_.places[index(unit)], battle.pose(unit).heading});
    }
  }

  Work paint() {
    const PieceSet all =
        (battle_.setup().army[0] | battle_.setup().army[1]) - battle_.setup().leaders;
    usual_ = std::max(1, 16 * battle_.full_strength(all) / std::max(1, all.size()));
    const int levels = battle_.panic_level(Side::first) + battle_.panic_level(Side::second);
    portrait_.begin(battle_.active, moved_, 100 * usual_ / std::max(1, levels));
    for (const Side side : {Side::first, Side::second}) add_circumstances(side);
    for (const Side side : {Side::first, Side::second}) add_army(side);
    for (const PieceId unit : battle_.units()) add_unit(unit);
    return prospects_.work + work_;
  }

 private:
  /// A unit's strength, against the usual one's.
  [[nodiscard]] int worth(PieceId unit) const {
    return 16 * in_full * battle_.troop(unit).strength / usual_;
  }

  /// A unit's state when the next moves are made.
  [[nodiscard]] Fate state(PieceId unit) const {
    return moved_ ? prospects_.fates[index(unit)] : Fate::of(battle_, unit);
  }

  void add_circumstances(Side side) {
    if (side == viewer_) likeness_.add(trait::viewing, 0);
    if (battle_.setup().on_table) likeness_.add(trait::tabletop, 0);
    for (const Side one : {side, opponent(side)}) {
      const int level = std::max(1, battle_.panic_level(one));
      const int left = std::max(0, level - battle_.losses(one));
      likeness_.add(trait::margins, one == side ? 0 : 3,
                    {in_full * left / level, std::max(0, in_full - (4 * in_full * left / usual_)),
                     battle_.panicked[index(one)] ? in_full : 0});
      likeness_.add(trait::leaders, one == side ? 0 : 1,
                    in_full * living_leaders(battle_, one) / 2);
    }
    const int turns = (2 * (battle_.setup().turns - battle_.turn_number)) +
                      (battle_.active == battle_.setup().first ? 1 : 0);
    if (turns < 4) likeness_.add(trait::turns_left, turns);
    likeness_.add(trait::turns_left, 4, in_full * std::max(0, 12 - turns) / 12);
    likeness_.add(
        trait::switched, 0,
        {battle_.switches().zoc ? in_full : 0, battle_.switches().move_and_fire ? in_full : 0});
    portrait_.add(side, likeness_);
  }

  void add_army(Side side) {
    int doomed = 0;
    for (const PieceId unit : battle_.units(side)) {
      doomed += worth(unit) * prospects_.fates[index(unit)].lost() / whole_chance;
    }
    const int coming = battle_.full_strength(battle_.with_status(side, Status::reserve));
    likeness_.add(trait::army, 0, {in_full, doomed, 4 * in_full * coming / usual_});
    portrait_.add(side, likeness_);
  }

  void add_unit(PieceId unit) {
    const Troop& troop = battle_.troop(unit);
    const std::size_t at = index(unit);
    const bool shaken = battle_.disordered.has(unit);
    likeness_.add(trait::kind, static_cast<int>(troop.kind));
    likeness_.add(trait::build, 0,
                  {worth(unit), shaken ? in_full : 0, shaken ? worth(unit) : 0,
                   battle_.paired(unit) ? in_full : 0, in_full * troop.move / 4,
                   in_full * troop.range() / 3, battle_.winded.has(unit) ? in_full : 0,
                   std::max(0, in_full - (in_full * battle_.field().from_home(battle_, unit) /
                                          (4 * battle_.field().pace())))});
    if (const Ground ground = battle_.ground(unit); ground != Ground::clear) {
      likeness_.add(trait::footing, static_cast<int>(ground) - 1);
    }
    const Fate& fate = prospects_.fates[at];
    likeness_.add(
        trait::fate, 0,
        {of_chance(fate.shaken), of_chance(fate.lost()), worth(unit) * fate.shaken / whole_chance,
         worth(unit) * fate.lost() / whole_chance, of_chance(prospects_.harms[at]),
         of_chance(prospects_.shots[at]), in_full * prospects_.aims[at] / 4,
         in_full * prospects_.targets[at].size() / 2,
         in_full * prospects_.assailants[at].size() / 2});
    add_comrades(unit);
    add_foes(unit);
    portrait_.add(battle_.side(unit), likeness_);
    work_ += 6;
  }

  /// Adds a unit's strength to that of its army, near by and further off.
  void weigh_in(int which, PieceId other, int length) {
    const Fate fate = state(other);
    const int force = worth(other) * ((2 * fate.sound) + fate.shaken) / (2 * whole_chance);
    if (length < widths(3)) likeness_.add(trait::balance, which, force / 3);
    if (length < widths(6)) likeness_.add(trait::balance, which + 1, force / 5);
  }

  void add_comrades(PieceId unit) {
    const Viewpoint& view = *views_[index(unit)];
    std::array<bool, 2> covered{};
    for (const PieceId other : battle_.units(battle_.side(unit))) {
      if (other == unit) continue;
      const int length = rough_length(view.at(), prospects_.places[index(other)]);
      weigh_in(0, other, length);
      if (length > widths(3)) continue;
      const Offset way = view.sees(prospects_.places[index(other)]);
      const int ring = ring_at(length);
      const Fate fate = state(other);
      likeness_.add(trait::comrade, 2 * ((4 * ring) + sector_of(way)),
                    {of_chance(fate.sound), of_chance(fate.shaken)});
      if (ring == 0 && std::abs(way.right) > 300 && std::abs(way.ahead) <= 250)
        covered[way.right < 0 ? 0 : 1] = true;
    }
    likeness_.add(trait::cover, (covered[0] ? 1 : 0) + (covered[1] ? 1 : 0));
  }

  [[nodiscard]] Menace menace(PieceId from, PieceId to, int length) {
    const Troop& troop = battle_.troop(from);
    const int arm = arm_of(battle_);
    const int turning = views_[index(from)]->sees(prospects_.places[index(to)]).eighths();
    const int spare =
        (troop.move * base_width) + arm - length - (std::min(turning, 2) * base_width / 2);
    const bool touches = prospects_.targets[index(from)].has(to);
    if ((spare < 0 && !touches) || troop.camp()) return {};
    work_ += 1;
    const int eighths = views_[index(to)]->sees(prospects_.places[index(from)]).eighths();
    Menace found{.reach = touches                      ? 0
                          : spare < 3 * base_width / 2 ? 1
                                                       : 2,
                 .side = std::min(eighths, 2)};
    const Fate own = state(from);
    const Fate theirs = state(to);
    const Troop& target = battle_.troop(to);
    // Leaders are placed afresh in each turn.
    const int led = battle_.paired(from) ? 2 : 1;
    for (const Aspect aspect : {Aspect::front, Aspect::flank}) {
      const Strengths times = multipliers(battle_, from, to, aspect);
      const int attack = times.attack / led * troop.strength;
      const Results sound = results_of(attack, times.defence * target.strength);
      const Results weak = results_of(attack, times.defence * target.disordered);
      const Results feeble =
          results_of(times.attack / led * troop.disordered, times.defence * target.disordered);
      const int kill = ((own.sound * weak.defender_hit) + (own.shaken * feeble.defender_hit)) / 6 *
                       theirs.shaken / whole_chance;
      const int both = own.sound * theirs.sound / whole_chance;
      const int harm = kill + (both * ((2 * sound.defender_hit) + sound.melee) / 12);
      (aspect == Aspect::front ? found.front : found.flank) = harm;
      if (aspect == Aspect::flank) continue;
      found.kill = kill;
      found.hurt = both * ((2 * sound.attacker_hit) + sound.melee) / 12;
    }
    return found;
  }

  /// Each way of standing has four traits. `busy`: the unit that would have to move is in another
  /// fight.
  void add_menace(Traits run, const Menace& menace, bool busy, int scale) {
    const int place = menace.reach == 0 ? (menace.side == 2 ? 1 : 0)
                      : busy            ? 8 + (2 * (menace.reach - 1)) + (menace.side == 2 ? 1 : 0)
                                        : 2 + (3 * (menace.reach - 1)) + menace.side;
    const auto scaled = [&](int chance) { return chance * scale / whole_chance; };
    likeness_.add(
        run, 4 * place,
        {scaled(menace.front), scaled(menace.flank), scaled(menace.kill), of_chance(menace.hurt)});
  }

  void add_foes(PieceId unit) {
    const Viewpoint& view = *views_[index(unit)];
    const auto busy = [&](PieceId one) {
      return !(prospects_.targets[index(one)] | prospects_.assailants[index(one)]).empty();
    };
    int nearest = 20 * base_width;
    int looks = 0;
    Greatest threats;
    Greatest openings;
    for (const PieceId enemy : battle_.enemies(unit)) {
      const Place at = prospects_.places[index(enemy)];
      const int length = rough_length(view.at(), at);
      if (length > std::max(nearest, (max_move + 2) * base_width)) continue;
      const int eighths = view.sees(at).eighths();
      if (length < nearest) {
        nearest = length;
        looks = eighths;
      }
      weigh_in(2, enemy, length);
      if (length <= widths(3)) {
        const int ring = ring_at(length);
        const bool faced = views_[index(enemy)]->sees(view.at()).in_arc();
        const Fate fate = state(enemy);
        likeness_.add(trait::foe, 2 * ((6 * ring) + (2 * std::min(eighths, 2)) + (faced ? 0 : 1)),
                      {of_chance(fate.sound), of_chance(fate.shaken)});
      }
      if (const Menace theirs = menace(enemy, unit, length); theirs.reach >= 0) {
        add_menace(trait::threat, theirs, busy(enemy), worth(unit));
        threats.add(theirs.likely() * worth(unit) / whole_chance, busy(enemy) && theirs.reach > 0);
      }
      if (const Menace own = menace(unit, enemy, length); own.reach >= 0) {
        add_menace(trait::opening, own, busy(unit), worth(enemy));
        openings.add(own.likely() * worth(enemy) / whole_chance, busy(enemy));
      }
    }
    const int steps =
        std::clamp(nearest - base_width, 0, 9 * base_width) * in_full * 2 / (3 * base_width);
    likeness_.add_between(trait::gap, steps);
    likeness_.add(trait::watch, looks);
    threats.enter(likeness_, trait::worst);
    openings.enter(likeness_, trait::best);
  }

  const Battle& battle_;
  Side viewer_;
  bool moved_;
  Portrait& portrait_;
  Prospects prospects_;
  std::array<std::optional<Viewpoint>, max_pieces> views_;
  Likeness likeness_;
  int usual_ = 1;  ///< A unit's mean strength, in sixteenths.
  Work work_ = 0;
};

}  // namespace

Work paint(const Battle& battle, Side viewer, bool moved, Portrait& portrait) {
  return Painter(battle, viewer, moved, portrait).paint();
}

}  // namespace acies::odds
