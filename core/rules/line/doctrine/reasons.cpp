// The Hint's line for each choice of a battle.
#include <fmt/format.h>

#include "core/rules/line/clash.hpp"
#include "core/rules/line/doctrine/doctrine.hpp"
#include "core/rules/line/line.hpp"
#include "core/rules/line/wording.hpp"

namespace acies::line {
namespace {

/// Whether none of `others` would stand up better than `unit`.
bool is_toughest(const Battle& battle, PieceId unit, Pieces others) {
  for (const PieceId other : others) {
    if (battle.values(other).defence > battle.values(unit).defence) return false;
  }
  return true;
}

std::string why_place(const Battle& battle, PieceId piece, Space space) {
  if (!is_contact(battle, space)) return "Waits in reserve, ready to fill a gap in the line.";
  const Unit& unit = battle.terms.units[index(piece)];
  const Values values = battle.values(piece);
  const bool first = battle.terms.romans_have_initiative();
  if (!battle.terms.alone && first && (unit.rank == 1 || unit.rank == 2)) {
    return "A cohort must fight to earn promotion, so it goes in front.";
  }
  if (battle.strength <= files && space == front(battle.strength - 1)) {
    return "At this end of the line they face only one warband.";
  }
  if (first && values.attack >= 3) return "You strike first, so hard hitters belong in front.";
  if (is_toughest(battle, piece, undeployed(battle))) {
    return "No unit left has a better Defence for the front line.";
  }
  return first ? "Mans the front, and keeps tougher units in reserve."
               : "Takes the Britons' first blow, and spares your better units.";
}

std::string why_attack(const Battle& battle, PieceId warband) {
  const Space own = front(battle.file);
  const Space target = battle.space_of(warband);
  const bool rightwards = target != enemy(battle.file);
  const PieceId other = battle.at(enemy(battle.file + (rightwards ? 0 : 1)));
  const int beside = battle.file + (rightwards ? 1 : -1);
  const bool flanked = beside >= 0 && beside < files && battle.holds(front(beside));
  if (battle.red[index(warband)]) {
    return rightwards && flanked ? "Wear them down, so that the next unit can finish them."
                                 : "They take two hits, and this would be the first.";
  }
  const auto eases = [&](Space space) {
    return fatal_faces(battle, space, warband) < fatal_faces(battle, space);
  };
  if (flanked && eases(front(beside)) && eases(own)) {
    return "Breaking them protects both this unit and its neighbour.";
  }
  if (battle.red[index(other)]) return "One hit breaks them; the other warband needs two.";
  const int faces = hitting_faces(battle, battle.at(own), warband);
  if (faces > hitting_faces(battle, battle.at(own), other)) {
    return fmt::format("The easier target: you hit on {}.", needs(faces));
  }
  if (battle.values(warband).attack > battle.values(other).attack) {
    return "They are the more dangerous of the two.";
  }
  return "Breaking them leaves this unit facing only one warband.";
}

std::string why_fill(const Battle& battle, PieceId unit, Space hole) {
  if (fatal_faces(battle.values(unit).defence, threat_at(battle, hole)) == 0) {
    return "They are too tough for the enemy who now faces this gap.";
  }
  if (is_toughest(battle, unit, pieces_in(battle, contact_of(battle).unengaged & roman_side))) {
    return "No free unit has a better Defence to close the gap.";
  }
  return "Closes the gap, and keeps your tougher units for later.";
}

}  // namespace

std::string reason(const Battle& battle, Action action) {
  switch (verb_of(action)) {
    case Verb::place:
      return why_place(battle, action.piece, space_at(action.place));
    case Verb::withdraw:
      return "A unit that is held back cannot be lost, but cannot help either.";
    case Verb::arrange:
      return "Draws up a sound line, with any spare units behind to fill gaps.";
    case Verb::confirm:
      return battle.terms.romans_have_initiative() ? "Your line is ready, and you strike first."
                                                   : "Your line is ready to take their charge.";
    case Verb::attack:
      return why_attack(battle, action.piece);
    case Verb::fill:
      return why_fill(battle, action.piece, space_at(action.place));
    case Verb::send:
      break;
  }
  return battle.red[index(action.piece)]
             ? "Keeps the weakened warband for a gap where it helps more."
             : "This warband is already weakened: one hit breaks it.";
}

}  // namespace acies::line
