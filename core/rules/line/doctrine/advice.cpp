// Who stands where, and whom he strikes.
#include "core/rules/line/choices.hpp"
#include "core/rules/line/clash.hpp"
#include "core/rules/line/doctrine/doctrine.hpp"
#include "core/rules/line/line.hpp"
#include "core/rules/line/tactics/outlook.hpp"

namespace acies::line {
namespace {

/// The work of a step with its dice, of one `Outlook`, and of `arrange`.
constexpr Work step_work = 6;
constexpr Work outlook_work = 4;
constexpr Work staff_work = 80;

class Officer {
 public:
  Officer(const Battle& battle, const Drill& drill, const Care& care, Choices& choices)
      : battle_(battle),
        drill_(drill),
        care_(care),
        stakes_{drill.body, drill.attack, drill.defence, care.life, drill.wound},
        choices_(choices) {}

  /// It only ever adds to a deployment: the contact spaces first, from the safest.
  Work deploy() {
    const Pieces waiting = undeployed(battle_);
    const SpaceSet room = roman_side - battle_.held();
    const SpaceSet gaps = contact_spaces(battle_) & room;
    if (waiting.empty() || room.empty()) {
      choices_.push_back({make(deployment_bar(battle_) ? Verb::arrange : Verb::confirm)});
    } else if (room == roman_side && drill_.staff > 0) {
      choices_.push_back({make(Verb::arrange)});
      return staff_work;
    } else if (gaps.empty()) {
      post_reserve(waiting, room);
    } else {
      man(Verb::place, safest(gaps), waiting, !battle_.terms.romans_have_initiative());
    }
    return 0;
  }

  Work pick_target() {
    Outlook outlook(battle_, stakes_);
    for (const int side : {0, 1}) {
      choices_.push_back({make(Verb::attack, battle_.at(enemy(battle_.file + side))),
                          outlook.striking(battle_.file, side == 1)});
    }
    return outlook_work;
  }

  /// With a unit for every hole, the question is who goes. With too few, it is where.
  Work fill_holes() {
    const Contact contact = contact_of(battle_);
    const SpaceSet holes = contact.holes & roman_side;
    const SpaceSet reserves = contact.unengaged & roman_side;
    if (reserves.size() >= holes.size()) {
      man(Verb::fill, safest(holes), pieces_in(battle_, reserves), false);
      return 0;
    }
    for (const Space hole : holes) {
      for (const PieceId unit : one_of_each_kind(pieces_in(battle_, reserves))) {
        choices_.push_back({make(Verb::fill, unit, hole), after_moving(unit, hole)});
      }
    }
    return 2 * outlook_work * static_cast<Work>(choices_.size());
  }

  Work break_tie() {
    for (const PieceId warband : next_reserves(battle_)) {
      choices_.push_back({make(Verb::send, warband), after_moving(warband, enemy_hole(battle_))});
    }
    return 4 * outlook_work;
  }

 private:
  [[nodiscard]] const Unit& unit_of(PieceId unit) const { return battle_.terms.units[index(unit)]; }

  /// The Attack of the warbands at each hand. One that is yet to be drawn counts as the commonest.
  [[nodiscard]] std::array<int, 2> enemies_of(Space space) const {
    const auto attack = [&](Space facing) -> int {
      if (battle_.holds(facing)) return battle_.values(battle_.at(facing)).attack;
      return battle_.round == 0 && index(facing) < battle_.strength ? 5 : 0;
    };
    return {attack(touching(space)[0]), attack(touching(space)[1])};
  }

  /// A unit at the end of the line has only one neighbour to help it.
  [[nodiscard]] Space safest(SpaceSet among) const {
    Space best = Space::none;
    int least = 0;
    for (const Space space : among) {
      const auto [left, right] = enemies_of(space);
      const int peril = left + right + (space == front(0) || space == front(files - 1) ? 2 : 0);
      if (best != Space::none && peril > least) continue;
      best = space;
      least = peril;
    }
    return best;
  }

  /// Units that could earn a promotion differ by their legion too.
  [[nodiscard]] Pieces one_of_each_kind(Pieces units) const {
    Pieces kinds;
    for (const PieceId piece : units) {
      const Unit& unit = unit_of(piece);
      bool known = false;
      for (const PieceId earlier : kinds) {
        const Unit& other = unit_of(earlier);
        known |= other.values == unit.values && other.rank == unit.rank &&
                 (care_.promotion[unit.rank] == 0 || other.legion == unit.legion);
      }
      if (!known) kinds.add(piece);
    }
    return kinds;
  }

  /// Offers each kind of unit for one space of the front.
  void man(Verb verb, Space space, Pieces units, bool struck_first) {
    std::array<int, legion_numerals.size()> promised{};
    for (const Space manned : battle_.held() & contact_spaces(battle_)) {
      const Unit& unit = unit_of(battle_.at(manned));
      int& best = promised[static_cast<std::size_t>(unit.legion)];
      best = std::max(best, care_.promotion[unit.rank]);
    }
    const auto [left, right] = enemies_of(space);
    const int exposure = struck_first ? 100 : std::clamp(drill_.exposure, 0, 100);
    for (const PieceId piece : one_of_each_kind(units)) {
      const Unit& unit = unit_of(piece);
      const Values values = battle_.values(piece);
      // In 800.
      const int death = (exposure * fatal_faces(values.defence, left + right)) +
                        ((100 - exposure) * fatal_faces(values.defence, std::max(left, right)) / 2);
      const int hope =
          std::max(0, care_.promotion[unit.rank] - promised[static_cast<std::size_t>(unit.legion)]);
      const int use = struck_first ? (drill_.wall_attack * values.attack) +
                                         (drill_.wall_defence * values.defence)
                                   : drill_.punch * values.attack;
      choices_.push_back({make(verb, piece, space),
                          use + hope - ((hope + stakes_.cost(battle_, piece)) * death / 800)});
    }
  }

  /// The strongest go in, and behind the line, where the enemy cannot lap round them.
  void post_reserve(Pieces units, SpaceSet room) {
    const auto claim = [&](PieceId unit) {
      const Values values = battle_.values(unit);
      return (400 * (values.attack + values.defence)) -
             std::min(300, care_.life[unit_of(unit).rank]);
    };
    PieceId best = units.front();
    for (const PieceId unit : units) {
      if (claim(unit) > claim(best)) best = unit;
    }
    const SpaceSet behind = room & SpaceSet::span(back(0), back(files));
    choices_.push_back({make(Verb::place, best, (behind.empty() ? room : behind).front())});
  }

  [[nodiscard]] int after_moving(PieceId piece, Space hole) const {
    Battle after = battle_;
    after.move(after.space_of(piece), hole);
    close_enemy_ranks(after);
    return Outlook(after, stakes_).from(0);
  }

  const Battle& battle_;
  const Drill& drill_;
  const Care& care_;
  Stakes stakes_;
  Choices& choices_;
};

}  // namespace

Work advise(const Battle& battle, const Drill& drill, const Care& care, Choices& choices) {
  choices.clear();
  Officer officer(battle, drill, care, choices);
  if (battle.step == Step::deploy) return step_work + officer.deploy();
  if (battle.step == Step::attack) return step_work + officer.pick_target();
  if (battle.step == Step::roman_holes) return step_work + officer.fill_holes();
  return step_work + officer.break_tie();
}

}  // namespace acies::line
