// Who can strike or shoot at whom on hexes, and what the ground does to the dice.
#include "core/rules/cards/hex/hex_field.hpp"

namespace acies::cards {
namespace {

/// The ground that holds close combat to two dice, in words (CH-49).
std::string_view cramped(Terrain terrain) {
  switch (terrain) {
    case Terrain::forest:
      return "among the trees";
    case Terrain::ford:
      return "at the ford";
    case Terrain::marsh:
      return "in the marsh";
    case Terrain::broken:
      return "on broken ground";
    default:
      return {};
  }
}

}  // namespace

void HexField::sift_reach(const Battle& battle, Verb verb, PieceId unit, Sieve& targets) const {
  if (verb == Verb::fire) {
    sift_shots(battle, unit, targets);
  } else {
    sift_melee(battle, verb, unit, targets);
  }
}

void HexField::sift_melee(const Battle& battle, Verb verb, PieceId unit, Sieve& targets) const {
  targets.keep(adjacent(battle, unit, targets.left()),
               "Close combat needs an enemy in the next hex.", "CH-28");
  const Place from = battle.at(unit);
  for (const PieceId target : targets.left()) {
    const Place to = battle.at(target);
    if (cliff_between(from, to)) {
      targets.drop(only(target), "Nobody can fight across a cliff.", "BR-17");
    } else if (afloat(from) || afloat(to)) {
      targets.drop(only(target), "There is no close combat to or from a ship.", "BR-13");
    } else if (terrain(to) == Terrain::broken && verb == Verb::attack &&
               switches().no_horse_in_broken && battle.troop(unit).horse()) {
      targets.drop(only(target), "Horse and chariots cannot attack into broken ground.", "BR-19");
    }
  }
}

void HexField::sift_shots(const Battle& battle, PieceId unit, Sieve& targets) const {
  const Place from = battle.at(unit);
  const Muster& firer = battle.muster(unit);
  targets.drop_if(
      [&](PieceId target) { return distance(from, battle.at(target)) > firer.troop.range; },
      "That enemy is out of range.", "CH-26");
  if (targets.left().empty() || !touching(battle, unit).empty()) {
    targets.drop_all("A unit cannot shoot while an enemy unit is next to it.", "CH-26");
    return;
  }
  for (const PieceId target : targets.left()) {
    if (const Bar bar = shot_bar(battle, unit, target)) {
      targets.drop(only(target), bar->text, bar->rule);
    }
  }
}

Bar HexField::shot_bar(const Battle& battle, PieceId unit, PieceId target) const {
  const Place from = battle.at(unit);
  const Place to = battle.at(target);
  if (distance(from, to) < 2) {
    return Refusal{"That enemy is too close to shoot at.", "CH-26"};
  }
  if (afloat(from) && !battle.muster(unit).ship_machine && !battle.muster(unit).ship_archer) {
    return Refusal{"These troops cannot shoot from their ships.", "BR-13"};
  }
  if (terrain(from) == Terrain::coastline && battle.muster(unit).ship_archer) {
    return Refusal{"Archers cannot shoot from the surf.", "BR-27"};
  }
  if (afloat(to) && (battle.is_leader(target) || battle.muster(target).ship_machine ||
                     battle.muster(target).ship_archer)) {
    return Refusal{"Warships and leaders at sea cannot be shot at.", "BR-15"};
  }
  if (battle.muster(unit).ship_machine && battle.is_leader(target)) {
    return Refusal{"Catapults on ships cannot aim at a lone leader.", "BR-26"};
  }
  if (terrain(to) == Terrain::cliff && !battle.troop(unit).machines() && cliff_between(from, to)) {
    return Refusal{"Only war machines can shoot up over the cliff.", "BR-18"};
  }
  return std::nullopt;
}

Bar HexField::sight_bar(const Battle& battle, PieceId unit, PieceId target) const {
  const Place from = battle.at(unit);
  const Place to = battle.at(target);
  const Cell start = cell_of(from);
  const PieceSet tall =  // BR-26
      battle.muster(unit).ship_machine ? battle.army(opponent(battle.side(unit))) : battle.present;
  const auto obstructs = [&](Cell cell) {
    const std::uint16_t hill = ground_[cell].hill;  // CH-50
    return tall.has(battle.chart().stands[cell]) || ground_[cell].blinds ||
           (hill != 0 && (hill != ground_[start].hill || hill != ground_[cell_of(to)].hill));
  };
  for (const Screen& screen : lines_[line_to(to.x - from.x, to.y - from.y)]) {
    if (obstructs(start + screen[0]) && obstructs(start + screen[1])) {
      return Refusal{"Something blocks the line of sight.", "CH-27"};
    }
  }
  return std::nullopt;
}

void HexField::limit_dice(const Battle& battle, Verb verb, PieceId roller, PieceId target,
                          Tally& dice) const {
  const Terrain own = terrain(battle.at(roller));
  const Terrain theirs = terrain(battle.at(target));
  // The lowest caps come first, so that the sum names only the one that decides.
  if (verb == Verb::fire) {
    if (theirs == Terrain::forest) {
      dice.cap(1, "CH-49", "into the trees");
    }
    if (own == Terrain::ford || own == Terrain::marsh) {
      dice.cap(1, "CH-49", cramped(own));
    }
  } else {
    for (const Terrain ground : {theirs, own}) {
      if (!cramped(ground).empty()) {
        dice.cap(2, "CH-49", cramped(ground));
      }
    }
    if (own == Terrain::hill) {
      dice.cap(battle.troop(roller).foot() ? 3 : 2, "CH-50", "from a hill");
    } else if (theirs == Terrain::hill) {
      dice.cap(2, "CH-50", "uphill");
    }
    if (surf(battle.at(roller)) || surf(battle.at(target))) {
      dice.cap(3, "BR-10", "in the surf");
    }
  }
  if (own == Terrain::camp) {
    dice.add(-1, "CH-23", "from inside a camp");
  }
}

bool HexField::fortified(const Battle& battle, PieceId roller, PieceId target) const {
  const HexCell& cell = (*map_)[battle.at(target)];
  return battle.troop(target).foot() &&
         (cell.terrain == Terrain::camp ||
          (cell.ramparts != 0 &&
           (cell.ramparts & entry_sides(battle.at(roller), battle.at(target))) != 0));
}

}  // namespace acies::cards
