#include "core/rules/line/tactics/tactics.hpp"

#include <limits>
#include <utility>

#include "core/rules/line/clash.hpp"
#include "core/rules/line/line.hpp"

namespace acies::line {
namespace {

constexpr int unknown = std::numeric_limits<int>::min();

int quality(Values values) { return (3 * values.defence) + (2 * values.attack); }
/// What a Roman death costs, and what a hit earns, on one scale.
int cost_of(Values values) { return 4000 + (40 * quality(values)); }
int worth_of(Values values) { return 600 * values.attack; }

/// The hits to be gained less the units to be lost, on average, from here to the end of a round in
/// which each target is picked well. A warband touches only two units, so a unit's fate is sealed
/// once its right-hand neighbour has struck, and the line can be solved from left to right.
class Outlook {
 public:
  explicit Outlook(const Battle& battle) : chooses_(battle.terms.advantage()) {
    for (int at = 0; at <= files; ++at) {
      const PieceId warband = battle.at(enemy(at));
      const PieceId unit = at < files ? battle.at(front(at)) : PieceId::none;
      Column& column = columns_[static_cast<std::size_t>(at) + 1];
      if (unit != PieceId::none) column.unit = battle.values(unit);
      if (warband == PieceId::none) continue;
      column.warband = battle.values(warband);
      column.hits = battle.red[index(warband)] ? 2 : 1;
    }
  }

  /// With the units from `file` on still to attack.
  int from(int file) {
    const auto at = static_cast<std::size_t>(file) + 1;
    int sealed = 0;
    for (std::size_t left = 1; left + 1 < at; ++left) {
      sealed += risk(left, columns_[left].hits, columns_[left + 1].hits);
    }
    return best(at, columns_[at - 1].hits, columns_[at].hits) - sealed;
  }

  /// The part of that which depends on the target of the unit in `file`.
  int striking(int file, bool right) {
    const auto at = static_cast<std::size_t>(file) + 1;
    return strike(at, columns_[at - 1].hits, columns_[at].hits, right);
  }

 private:
  /// A unit, and the warband at its left. Absent ones have no Defence.
  struct Column {
    Values unit{};
    Values warband{};
    std::size_t hits = 0;  ///< That the warband can still take.
    std::array<std::array<int, 3>, 3> known{
        {{unknown, unknown, unknown}, {unknown, unknown, unknown}, {unknown, unknown, unknown}}};
  };

  [[nodiscard]] int risk(std::size_t at, std::size_t left, std::size_t right) const {
    const Values unit = columns_[at].unit;
    if (unit.defence == 0) return 0;
    const int threat = (left > 0 ? columns_[at].warband.attack : 0) +
                       (right > 0 ? columns_[at + 1].warband.attack : 0);
    return cost_of(unit) * fatal_faces(unit.defence, threat) / die_faces;
  }

  // `behind`, `left` and `right` are the hits left to the warbands of columns `at` - 1 to `at` + 1.

  int onward(std::size_t at, std::size_t behind, std::size_t left, std::size_t right) {
    return best(at + 1, left, right) - risk(at - 1, behind, left);
  }

  int strike(std::size_t at, std::size_t behind, std::size_t left, bool rightwards) {
    const std::size_t right = columns_[at + 1].hits;
    const Values target = columns_[rightwards ? at + 1 : at].warband;
    const int faces = winning_faces(columns_[at].unit.attack, target.defence);
    const int hit = worth_of(target) + (rightwards ? onward(at, behind, left, right - 1)
                                                   : onward(at, behind, left - 1, right));
    return ((faces * hit) + ((die_faces - faces) * onward(at, behind, left, right))) / die_faces;
  }

  int best(std::size_t at, std::size_t behind, std::size_t left) {
    if (at > files) return -risk(at - 1, behind, left);
    int& value = columns_[at].known[behind][left];
    if (value != unknown) return value;
    const std::size_t right = columns_[at + 1].hits;
    if (columns_[at].unit.defence == 0 || left + right == 0) {
      value = onward(at, behind, left, right);
    } else if (left == 0 || right == 0) {
      value = strike(at, behind, left, left == 0);
    } else if (chooses_) {
      value = std::max(strike(at, behind, left, false), strike(at, behind, left, true));
    } else {
      value = strike(at, behind, left, outranks(columns_[at + 1].warband, columns_[at].warband));
    }
    return value;
  }

  bool chooses_;
  std::array<Column, files + 2> columns_{};  ///< The first is empty, to spare a test for the edge.
};

/// Each unit's claim to a place in the front row. In a campaign, an army with units to spare gives
/// each legion a cohort that can earn promotion there (LN-31), and saves its picked men (GV-41).
std::array<int, max_units> claims(const Battle& battle) {
  const Terms& terms = battle.terms;
  const bool at_ease =
      !terms.alone && !terms.mons_graupius() && terms.unit_count >= battle.strength + 2;
  std::array<int, max_units> claim{};
  std::array<bool, legion_numerals.size()> has_hopeful{};
  for (const int rank : {2, 1, 0, 3}) {
    for (std::size_t at = 0; at < terms.unit_count; ++at) {
      const Unit& unit = terms.units[at];
      if (unit.rank != rank) continue;
      claim[at] = quality(battle.values(unit_piece(at)));
      if (!at_ease || rank == 0) continue;
      if (rank == 3) {
        claim[at] -= 9;
      } else if (!std::exchange(has_hopeful[static_cast<std::size_t>(unit.legion)], true)) {
        claim[at] += 20;
      }
    }
  }
  return claim;
}

/// Of a deployment. Warbands that are yet to be drawn count as the commonest kind.
int prospects(Battle battle) {
  for (int at = battle.standing(enemy_spaces); at < battle.strength; ++at) {
    battle.put(enemy(at), warband_piece(5));
  }
  return Outlook(battle).from(battle.terms.romans_have_initiative() ? 0 : files);
}

/// Of the next round, if the realignment ends with the best units in the worst holes.
int prospects_once_filled(Battle battle) {
  while (battle.step == Step::roman_holes) {
    Space hole = Space::none;
    Space from = Space::none;
    for (const Space space : roman_spaces) {
      if (is_hole(battle, space)) {
        if (hole == Space::none || threat_at(battle, space) > threat_at(battle, hole)) hole = space;
      } else if (unengaged(battle, space) &&
                 (from == Space::none || quality(battle.values(battle.at(space))) >
                                             quality(battle.values(battle.at(from))))) {
        from = space;
      }
    }
    if (hole == Space::none || from == Space::none) break;
    battle.move(from, hole);
  }
  for (Space hole = first_hole(battle, enemy_spaces); hole != Space::none;
       hole = first_hole(battle, enemy_spaces)) {
    const auto reserves = next_reserves(battle);
    if (reserves.empty()) break;
    battle.move(battle.space_of(reserves[0]), hole);
  }
  return Outlook(battle).from(0);
}

}  // namespace

Layout sensible_deployment(const Battle& battle) {
  std::array<PieceId, max_units> units{};
  const auto army = std::span(units).first(battle.terms.unit_count);
  for (std::size_t at = 0; at < army.size(); ++at) army[at] = unit_piece(at);
  const auto claim = claims(battle);
  std::ranges::sort(army, {}, [&](PieceId unit) { return std::pair(-claim[index(unit)], unit); });

  // The best units take the contact spaces. The rest wait behind, where the enemy cannot lap round
  // them, until the back row is full.
  Battle trial = battle;
  std::size_t next = 0;
  const auto man = [&](Spaces spaces) {
    for (const Space space : spaces)
      trial.put(space, next < army.size() ? army[next++] : PieceId::none);
  };
  const Spaces contact = front_spaces.first(std::min<std::size_t>(battle.strength, files));
  man(contact);
  man(roman_spaces.subspan(files));
  man(front_spaces.subspan(contact.size()));

  int value = prospects(trial);
  for (bool improved = true; std::exchange(improved, false);) {
    for (const Space one : contact) {
      for (const Space other : contact) {
        if (other <= one) continue;
        Battle changed = trial;
        std::swap(changed.spaces[index(one)], changed.spaces[index(other)]);
        if (const int better = prospects(changed); better > value) {
          trial = changed;
          value = better;
          improved = true;
        }
      }
    }
  }
  return trial.spaces;
}

int score(const Battle& battle, Action action) {
  const Space from = battle.space_of(action.piece);
  const Space to = space_at(action.place);
  Battle after = battle;
  switch (verb_of(action)) {
    case Verb::arrange:
      return 1000;
    case Verb::place:
      return quality(battle.values(action.piece)) + threat_at(battle, to);
    case Verb::confirm:
      return 0;
    case Verb::withdraw:
      return -1;
    case Verb::attack:
      return Outlook(battle).striking(battle.file, from != enemy(battle.file));
    case Verb::fill:
      after.move(from, to);
      break;
    case Verb::send:
      after.move(from, first_hole(battle, enemy_spaces));
      break;
  }
  return prospects_once_filled(after);
}

int estimate(const Battle& battle) {
  if (battle.over()) return battle.step == Step::victory ? 1000 : -1000;
  int romans = 0;
  for (std::size_t at = 0; at < battle.terms.unit_count; ++at) {
    if (battle.round == 0 || battle.space_of(unit_piece(at)) != Space::none) {
      romans += quality(battle.values(unit_piece(at)));
    }
  }
  const int expected = battle.strength > 0 ? battle.strength : warbands_for(battle.terms, 4);
  const int hits = battle.round == 0 ? expected * (battle.terms.mons_graupius() ? 2 : 1)
                                     : battle.standing(enemy_spaces) +
                                           static_cast<int>(std::ranges::count(battle.red, true));
  const int britons = 10 * hits;
  return 900 * (romans - britons) / (romans + britons);
}

}  // namespace acies::line
