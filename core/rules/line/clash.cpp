#include "core/rules/line/clash.hpp"

namespace acies::line {

int hitting_faces(const Battle& battle, PieceId unit, PieceId warband) {
  return winning_faces(battle.values(unit).attack, battle.values(warband).defence);
}

int threat_at(const Battle& battle, Space space, PieceId without) {
  int threat = 0;
  for (const Space facing : touching(space)) {
    if (battle.holds(facing) && battle.at(facing) != without) {
      threat += battle.values(battle.at(facing)).attack;
    }
  }
  return threat;
}

int fatal_faces(const Battle& battle, Space space, PieceId without) {
  return fatal_faces(battle.values(battle.at(space)).defence, threat_at(battle, space, without));
}

bool engaged(const Battle& battle, Space space) {
  return battle.holds(space) && battle.standing(touching(space)) > 0;
}

bool unengaged(const Battle& battle, Space space) {
  return battle.holds(space) && battle.standing(touching(space)) == 0;
}

bool is_hole(const Battle& battle, Space space) {
  return !battle.holds(space) && battle.standing(touching(space)) > 0;
}

Space first_hole(const Battle& battle, Spaces among) {
  const auto found =
      std::ranges::find_if(among, [&](Space space) { return is_hole(battle, space); });
  return found == among.end() ? Space::none : *found;
}

bool is_contact(const Battle& battle, Space space) {
  return space >= front(0) && space < front(std::min<int>(battle.strength, files));
}

bool contact_filled(const Battle& battle) {
  return std::ranges::none_of(
      front_spaces, [&](Space space) { return is_contact(battle, space) && !battle.holds(space); });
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
  for (const Space space : enemy_spaces) {
    if (!unengaged(battle, space)) continue;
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
  return engaged(battle, space) && std::ranges::all_of(touching(space), [&](Space roman) {
           return !battle.holds(roman) || (battle.standing(touching(roman)) == 1 &&
                                           battle.values(battle.at(space)).attack <=
                                               battle.values(battle.at(roman)).defence);
         });
}

}  // namespace acies::line
