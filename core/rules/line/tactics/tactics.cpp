#include "core/rules/line/tactics/tactics.hpp"

#include <utility>

#include "core/rules/line/clash.hpp"
#include "core/rules/line/line.hpp"
#include "core/rules/line/tactics/outlook.hpp"

namespace acies::line {
namespace {

int quality(Values values) { return (3 * values.defence) + (2 * values.attack); }

constexpr Stakes plain_stakes{.body = 4000, .attack = 80, .defence = 120, .wound = 600};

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

/// Of a deployment against warbands that have all been drawn.
int prospects(const Battle& battle) {
  return Outlook(battle, plain_stakes).from(battle.terms.romans_have_initiative() ? 0 : files);
}

/// Of the next round, if the realignment ends with the best units in the worst holes.
int prospects_once_filled(Battle battle) {
  while (battle.step == Step::roman_holes) {
    const Contact contact = contact_of(battle);
    const SpaceSet holes = contact.holes & roman_side;
    const SpaceSet reserves = contact.unengaged & roman_side;
    if (holes.empty() || reserves.empty()) break;
    Space hole = holes.front();
    for (const Space space : holes) {
      if (threat_at(battle, space) > threat_at(battle, hole)) hole = space;
    }
    Space from = reserves.front();
    for (const Space space : reserves) {
      if (quality(battle.values(battle.at(space))) > quality(battle.values(battle.at(from)))) {
        from = space;
      }
    }
    battle.move(from, hole);
  }
  close_enemy_ranks(battle);
  return Outlook(battle, plain_stakes).from(0);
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

  // Warbands that are yet to be drawn count as the commonest kind.
  for (int at = battle.standing(enemy_spaces); at < battle.strength; ++at) {
    trial.put(enemy(at), warband_piece(5));
  }
  const auto values_in = [&](Space space) {
    return trial.holds(space) ? trial.values(trial.at(space)) : Values{};
  };
  int value = prospects(trial);
  for (bool improved = true; std::exchange(improved, false);) {
    for (const Space one : contact) {
      for (const Space other : contact) {
        if (other <= one || values_in(one) == values_in(other)) continue;
        std::swap(trial.spaces[index(one)], trial.spaces[index(other)]);
        if (const int better = prospects(trial); better > value) {
          value = better;
          improved = true;
        } else {
          std::swap(trial.spaces[index(one)], trial.spaces[index(other)]);
        }
      }
    }
  }
  for (const Space space : enemy_spaces) trial.put(space, battle.at(space));
  return trial.spaces;
}

int score(const Battle& battle, Action action) {
  const Verb verb = verb_of(action);
  if (verb == Verb::arrange) return 1000;
  if (verb == Verb::confirm) return 0;
  if (verb == Verb::withdraw) return -1;
  const Space to = verb == Verb::send ? enemy_hole(battle) : space_at(action.place);
  if (verb == Verb::place) return quality(battle.values(action.piece)) + threat_at(battle, to);
  if (verb == Verb::attack) {
    return Outlook(battle, plain_stakes)
        .striking(battle.file, action.piece != battle.at(enemy(battle.file)));
  }
  Battle after = battle;
  after.move(battle.space_of(action.piece), to);
  return prospects_once_filled(after);
}

}  // namespace acies::line
