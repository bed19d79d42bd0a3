// Acting, rolling, and running on to the next real choice, in the order of LN-11 and LN-19.
#include <cassert>
#include <utility>

#include "core/rules/line/clash.hpp"
#include "core/rules/line/line.hpp"
#include "core/rules/line/tactics/tactics.hpp"
#include "core/rules/line/wording.hpp"

namespace acies::line {
namespace {

void finish(Battle& battle, Step outcome, Events* events) {
  battle.step = outcome;
  battle.file = 0;
  tell(events, [&] { return ending(battle); });
}

/// LN-29.
void check_end(Battle& battle, Events* events) {
  const SpaceSet held = battle.held();
  if ((held & enemy_side).empty()) {
    finish(battle, Step::victory, events);
  } else if ((held & roman_side).empty()) {
    finish(battle, Step::disaster, events);
  }
}

void kill(Battle& battle, Space space, RuleId rule, Events* events) {
  tell(events, [&] { return death(battle, space, rule); });
  battle.dead[index(battle.at(space))] = true;
  battle.put(space, PieceId::none);
}

/// LN-22, LN-28.
void hit(Battle& battle, Space space, RuleId rule, Events* events) {
  if (std::exchange(battle.red[index(battle.at(space))], false)) {
    tell(events, [&] { return turning_grey(battle, space, rule); });
  } else {
    kill(battle, space, rule, events);
  }
}

void start_round(Battle& battle, Events* events) {
  ++battle.round;
  // The deployment is part of the first turn.
  if (battle.round > 1) battle.decided = false;
  const bool attacks = battle.round > 1 || battle.terms.romans_have_initiative();
  battle.step = attacks ? Step::attack : Step::defence;
  tell(events, [&] { return new_round(battle); });
}

void fill(Battle& battle, PieceId piece, Space hole, Events* events) {
  const Space from = battle.space_of(piece);
  tell(events, [&] { return filling(battle, from, hole); });
  battle.move(from, hole);
}

/// LN-28.
void isolate(Battle& battle, Events* events) {
  ShortList<Space, warband_count> cut_off;
  for (const Space space : contact_of(battle).engaged& enemy_side) {
    if (isolated(battle, space)) cut_off.push_back(space);
  }
  for (const Space space : cut_off) hit(battle, space, "LN-28", events);
  if (!cut_off.empty()) check_end(battle, events);
}

// Each of these does one thing that needs no choice, or gives false if it cannot.

/// The engaged Romans who have yet to take their turn.
SpaceSet waiting(const Battle& battle) {
  return contact_of(battle).engaged & SpaceSet::span(front(battle.file), back(0));
}

void turn_to(Battle& battle, Space space) {
  battle.file = static_cast<std::uint8_t>(index(space) - index(front(0)));
}

/// LN-20.
bool advance_attack(Battle& battle) {
  if (battle.target != PieceId::none) return false;
  const SpaceSet attackers = waiting(battle);
  if (attackers.empty()) {
    battle.step = Step::defence;
    battle.file = 0;
    return true;
  }
  const Space space = attackers.front();
  turn_to(battle, space);
  if (!chooses_target(battle, space)) battle.target = forced_target(battle, space);
  return false;
}

/// LN-23, LN-24.
bool advance_defence(Battle& battle, Events* events) {
  for (const Space space : waiting(battle)) {
    turn_to(battle, space);
    if (fatal_faces(battle, space) > 0) return false;
    tell(events, [&] { return safety(battle, space); });
  }
  battle.step = Step::roman_holes;
  battle.file = 0;
  return true;
}

/// LN-26.
bool advance_roman_holes(Battle& battle, Events* events) {
  const Contact contact = contact_of(battle);
  const SpaceSet holes = contact.holes & roman_side;
  const SpaceSet reserves = contact.unengaged & roman_side;
  if (holes.empty() || reserves.empty()) {
    battle.step = Step::enemy_holes;
    return true;
  }
  if (holes != SpaceSet{holes.front()} || reserves != SpaceSet{reserves.front()}) return false;
  fill(battle, battle.at(reserves.front()), holes.front(), events);
  return true;
}

/// LN-27, and then the rest of the round.
bool advance_enemy_holes(Battle& battle, Events* events) {
  if (const Space hole = enemy_hole(battle); hole != Space::none) {
    const auto reserves = next_reserves(battle);
    if (reserves.size() == 1) fill(battle, reserves[0], hole, events);
    if (!reserves.empty()) return reserves.size() == 1;
  }
  isolate(battle, events);
  if (battle.over()) return false;
  if (battle.round == last_round) {
    finish(battle, Step::victory, events);
  } else {
    start_round(battle, events);
  }
  return true;
}

bool advance(Battle& battle, Events* events) {
  const bool romans_first = battle.terms.romans_have_initiative();
  switch (battle.step) {
    case Step::formation:
      if (battle.terms.mons_graupius() && battle.strength == 0) battle.strength = warband_count;
      if (battle.strength == 0) return false;
      battle.step = romans_first ? Step::draw : Step::deploy;
      return true;
    case Step::draw:
      if ((battle.held() & enemy_side).size() < battle.strength) return false;
      if (romans_first) {
        battle.step = Step::deploy;
      } else {
        start_round(battle, events);
      }
      return true;
    case Step::attack:
      return advance_attack(battle);
    case Step::defence:
      return advance_defence(battle, events);
    case Step::roman_holes:
      return advance_roman_holes(battle, events);
    case Step::enemy_holes:
      return advance_enemy_holes(battle, events);
    default:
      return false;
  }
}

void settle(Battle& battle, Events* events) {
  while (advance(battle, events)) {
  }
}

/// Sets out the Roman units anew, and tells of each one that moves.
void lay_out(Battle& battle, const Layout& layout, Events* events) {
  if (events == nullptr) {
    battle.spaces = layout;
    return;
  }
  const Battle before = battle;
  battle.spaces = layout;
  for (const Space from : roman_spaces) {
    if (before.holds(from) && battle.space_of(before.at(from)) == Space::none) {
      events->push_back(deploying(before.at(from), from, Space::none));
    }
  }
  for (const Space to : roman_spaces) {
    if (battle.holds(to) && battle.at(to) != before.at(to)) {
      events->push_back(deploying(battle.at(to), before.space_of(battle.at(to)), to));
    }
  }
}

/// The layout once `unit` has changed places with whoever is in `to`, which may be no space.
Layout swapped(const Battle& battle, PieceId unit, Space to) {
  Layout layout = battle.spaces;
  if (const Space from = battle.space_of(unit); from != Space::none) {
    layout[index(from)] = battle.at(to);
  }
  if (to != Space::none) layout[index(to)] = unit;
  return layout;
}

/// LN-22.
void roll_attack(Battle& battle, int die, Events* events) {
  const Space space = front(battle.file);
  const PieceId unit = battle.at(space);
  const bool hits = wins(die, hitting_faces(battle, unit, battle.target));
  if (events != nullptr) tell_attack(battle, die, hits, *events);
  battle.rolled[index(unit)] = true;
  if (battle.blow == Blow::awaited) battle.blow = hits ? Blow::hit : Blow::missed;
  const PieceId target = std::exchange(battle.target, PieceId::none);
  ++battle.file;
  if (!hits) return;
  hit(battle, battle.space_of(target), "LN-22", events);
  check_end(battle, events);
}

/// LN-23.
void roll_defence(Battle& battle, int die, Events* events) {
  const Space space = front(battle.file);
  const bool dies = die <= fatal_faces(battle, space);
  if (events != nullptr) tell_defence(battle, die, dies, *events);
  battle.rolled[index(battle.at(space))] = true;
  ++battle.file;
  if (!dies) return;
  kill(battle, space, "LN-23", events);
  check_end(battle, events);
}

/// LN-17, LN-36.
void draw(Battle& battle, PieceId warband, Events* events) {
  const Space space = enemy((battle.held() & enemy_side).size());
  battle.put(space, warband);
  battle.red[index(warband)] = battle.terms.mons_graupius();
  tell(events, [&] { return arrival(battle, space); });
}

}  // namespace

Battle begin(const Terms& terms, Events* events) {
  assert(terms.unit_count > 0);
  Battle battle{.terms = terms, .step = Step::formation};
  open(battle, events);
  return battle;
}

void open(Battle& battle, Events* events) {
  tell(events, [&] { return opening(battle); });
  if (battle.round > 0) tell(events, [&] { return new_round(battle); });
  settle(battle, events);
}

void apply(Battle& battle, Action action, Events* events) {
  battle.decided = true;
  switch (verb_of(action)) {
    case Verb::place:
    case Verb::withdraw:
      lay_out(battle, swapped(battle, action.piece, space_at(action.place)), events);
      break;
    case Verb::arrange:
      lay_out(battle, sensible_deployment(battle), events);
      break;
    case Verb::confirm:
      tell(events, [&] { return deployed(battle); });
      if (battle.terms.romans_have_initiative()) {
        start_round(battle, events);
      } else {
        battle.step = Step::draw;
      }
      break;
    case Verb::attack:
      battle.target = action.piece;
      battle.blow = Blow::awaited;
      break;
    case Verb::fill:
      fill(battle, action.piece, space_at(action.place), events);
      break;
    case Verb::send:
      fill(battle, action.piece, enemy_hole(battle), events);
      break;
  }
  settle(battle, events);
}

void list_faces(Chance& chance) {
  chance.outcomes.clear();
#pragma GCC unroll 8
  for (std::size_t face = 0; face < face_names.size(); ++face) {
    chance.outcomes.push_back({static_cast<std::uint8_t>(face + 1), 1, face_names[face]});
  }
}

Chance chance(const Battle& battle) {
  assert(to_act(battle) == Side::chance);
  Chance chance;
  if (battle.step == Step::draw) {
    chance.kind = Chance::Kind::card;
    chance.purpose = static_cast<std::uint8_t>(Purpose::draw);
    const Pieces all = Pieces::span(warband_piece(0), warband_piece(warband_count - 1));
    for (const PieceId warband : all - pieces_in(battle, enemy_side)) {
      const std::size_t at = index(warband) - max_units;
      chance.outcomes.push_back({static_cast<std::uint8_t>(at + 1), 1, warband_ids[at]});
    }
    return chance;
  }
  if (battle.step == Step::formation) {
    chance.purpose = static_cast<std::uint8_t>(Purpose::formation);
  } else {
    chance.purpose =
        static_cast<std::uint8_t>(battle.step == Step::attack ? Purpose::attack : Purpose::defence);
    chance.subject = static_cast<std::uint8_t>(battle.at(front(battle.file)));
  }
  list_faces(chance);
  return chance;
}

void resolve(Battle& battle, std::uint8_t value, Events* events) {
  if (battle.step == Step::formation) {
    battle.strength = static_cast<std::uint8_t>(warbands_for(battle.terms, value));
    tell(events, [&] { return formation(battle, value); });
  } else if (battle.step == Step::draw) {
    draw(battle, warband_piece(value - 1U), events);
  } else if (battle.step == Step::attack) {
    roll_attack(battle, value, events);
  } else {
    roll_defence(battle, value, events);
  }
  settle(battle, events);
}

}  // namespace acies::line
