#include "core/rules/line/clash.hpp"

namespace acies::line {

int hitting_faces(const Battle& battle, PieceId unit, PieceId warband) {
  return winning_faces(battle.values(unit).attack, battle.values(warband).defence);
}

int threat_at(const Battle& battle, Space space, PieceId without) {
  if (space < front(0) || space >= back(0)) return 0;
  const auto attack = [&](PieceId warband) -> int {
    if (warband == PieceId::none || warband == without) return 0;
    return warband_values[index(warband) - max_units].attack;
  };
  const std::size_t left = index(space) - index(front(0));
  return attack(battle.spaces[left]) + attack(battle.spaces[left + 1]);
}

int fatal_faces(const Battle& battle, Space space, PieceId without) {
  return fatal_faces(battle.values(battle.at(space)).defence, threat_at(battle, space, without));
}

Pieces pieces_in(const Battle& battle, SpaceSet among) {
  Pieces pieces;
  for (const Space space : battle.held() & among) pieces.add(battle.at(space));
  return pieces;
}

Pieces undeployed(const Battle& battle) {
  return Pieces::span(unit_piece(0), unit_piece(battle.terms.unit_count - 1U)) -
         pieces_in(battle, roman_side);
}

bool chooses_target(const Battle& battle, Space space) {
  return battle.terms.advantage() && battle.standing(touching(space)) == 2;
}

PieceId forced_target(const Battle& battle, Space space) {
  const PieceId left = battle.at(touching(space)[0]);
  const PieceId right = battle.at(touching(space)[1]);
  if (left == PieceId::none) return right;
  return right != PieceId::none && outranks(battle.values(right), battle.values(left)) ? right
                                                                                       : left;
}

ShortList<PieceId, 2> next_reserves(const Battle& battle) {
  ShortList<PieceId, 2> best;
  for (const Space space : contact_of(battle).unengaged& enemy_side) {
    const PieceId warband = battle.at(space);
    if (best.empty() || outranks(battle.values(warband), battle.values(best[0]))) {
      best.clear();
      best.push_back(warband);
    } else if (!best.full() && battle.values(warband) == battle.values(best[0]) &&
               battle.red[index(warband)] != battle.red[index(best[0])]) {
      best.push_back(warband);
    }
  }
  return best;
}

bool isolated(const Battle& battle, Space space) {
  return std::ranges::all_of(touching(space), [&](Space roman) {
    return !battle.holds(roman) ||
           (battle.standing(touching(roman)) == 1 &&
            battle.values(battle.at(space)).attack <= battle.values(battle.at(roman)).defence);
  });
}

}  // namespace acies::line
