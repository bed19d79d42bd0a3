// Who can strike or shoot at whom on hexes, and what the ground does to the dice.
#include <algorithm>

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

Bar HexField::reach_bar(const Battle& battle, Verb verb, PieceId unit, PieceId target) const {
  return verb == Verb::fire ? fire_bar(battle, unit, target)
                            : melee_bar(battle, verb, unit, target);
}

Bar HexField::melee_bar(const Battle& battle, Verb verb, PieceId unit, PieceId target) const {
  const Place from = battle.at(unit);
  const Place to = battle.at(target);
  if (distance(from, to) != 1) {
    return Refusal{"Close combat needs an enemy in the next hex.", "CH-28"};
  }
  if (cliff_between(from, to)) {
    return Refusal{"Nobody can fight across a cliff.", "BR-17"};
  }
  if (afloat(from) || afloat(to)) {
    return Refusal{"There is no close combat to or from a ship.", "BR-13"};
  }
  if (verb == Verb::attack && switches().no_horse_in_broken && battle.troop(unit).horse() &&
      terrain(to) == Terrain::broken) {
    return Refusal{"Horse and chariots cannot attack into broken ground.", "BR-19"};
  }
  return std::nullopt;
}

Bar HexField::fire_bar(const Battle& battle, PieceId unit, PieceId target) const {
  const Place from = battle.at(unit);
  const Place to = battle.at(target);
  if (distance(from, to) > battle.troop(unit).range) {
    return Refusal{"That enemy is out of range.", "CH-26"};
  }
  if (!touching(battle, unit).empty()) {
    return Refusal{"A unit cannot shoot while an enemy unit is next to it.", "CH-26"};
  }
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
  if (!in_sight(battle, unit, to)) {
    return Refusal{"Something blocks the line of sight.", "CH-27"};
  }
  return std::nullopt;
}

bool HexField::obstructs(const Battle& battle, PieceId firer, Place target, Place hex) const {
  if (!contains(hex)) {
    return false;
  }
  const PieceId piece = battle.piece_at(hex);
  if (piece != PieceId::none &&
      (!battle.muster(firer).ship_machine || battle.side(piece) != battle.side(firer))) {  // BR-26
    return true;
  }
  const auto hill = [this](Place place) { return hills_[HexGrid::cell(place)]; };
  switch (terrain(hex)) {
    case Terrain::forest:
    case Terrain::camp:
    case Terrain::steep:
      return true;
    case Terrain::cliff:
      return switches().cliffs;
    case Terrain::hill:  // CH-50
      return hill(hex) != hill(battle.at(firer)) || hill(hex) != hill(target);
    default:
      return false;
  }
}

bool HexField::in_sight(const Battle& battle, PieceId firer, Place target) const {
  const Place from = battle.at(firer);
  // Every hex that the line meets lies within the two ends' span of both axes.
  for (auto y = std::min(from.y, target.y); y <= std::max(from.y, target.y); ++y) {
    for (auto x = std::min(from.x, target.x); x <= std::max(from.x, target.x); ++x) {
      const Place hex{x, y};
      if (hex == from || hex == target) {
        continue;
      }
      const Crossing met = crossing(from, target, hex);
      if ((met.inside || met.along) && obstructs(battle, firer, target, hex) &&
          (!met.along || obstructs(battle, firer, target, neighbour(hex, *met.along)))) {
        return false;
      }
    }
  }
  return true;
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
