#include "core/rules/line/tactics/outlook.hpp"

#include "core/rules/line/clash.hpp"

namespace acies::line {

Outlook::Outlook(const Battle& battle, const Stakes& stakes)
    : chooses_(battle.terms.advantage()), wound_(stakes.wound) {
  for (int at = 0; at <= files; ++at) {
    const PieceId warband = battle.at(enemy(at));
    const PieceId unit = at < files ? battle.at(front(at)) : PieceId::none;
    Column& column = columns_[static_cast<std::size_t>(at) + 1];
    if (unit != PieceId::none) {
      column.unit = battle.values(unit);
      column.cost = stakes.cost(battle, unit);
    }
    if (warband == PieceId::none) continue;
    column.warband = battle.values(warband);
    column.hits = battle.red[index(warband)] ? 2 : 1;
  }
}

int Outlook::from(int file) {
  const auto at = static_cast<std::size_t>(file) + 1;
  int sealed = 0;
  for (std::size_t left = 1; left + 1 < at; ++left) {
    sealed += risk(left, columns_[left].hits, columns_[left + 1].hits);
  }
  return best(at, columns_[at - 1].hits, columns_[at].hits) - sealed;
}

int Outlook::striking(int file, bool right) {
  const auto at = static_cast<std::size_t>(file) + 1;
  return strike(at, columns_[at - 1].hits, columns_[at].hits, right);
}

inline int Outlook::risk(std::size_t at, std::size_t left, std::size_t right) const {
  const int threat = (left > 0 ? columns_[at].warband.attack : 0) +
                     (right > 0 ? columns_[at + 1].warband.attack : 0);
  return columns_[at].cost * fatal_faces(columns_[at].unit.defence, threat) / die_faces;
}

inline int Outlook::onward(std::size_t at, std::size_t behind, std::size_t left,
                           std::size_t right) {
  const int known = columns_[at + 1].known[left][right];
  return (known != unknown ? known : best(at + 1, left, right)) - risk(at - 1, behind, left);
}

int Outlook::strike(std::size_t at, std::size_t behind, std::size_t left, bool rightwards) {
  const std::size_t right = columns_[at + 1].hits;
  const Values target = columns_[rightwards ? at + 1 : at].warband;
  const int faces = winning_faces(columns_[at].unit.attack, target.defence);
  const int worth = target.attack * ((rightwards ? right : left) == 2 ? wound_ : Stakes::kill);
  const int hit = worth + (rightwards ? onward(at, behind, left, right - 1)
                                      : onward(at, behind, left - 1, right));
  return ((faces * hit) + ((die_faces - faces) * onward(at, behind, left, right))) / die_faces;
}

int Outlook::best(std::size_t at, std::size_t behind, std::size_t left) {
  int& value = columns_[at].known[behind][left];
  if (at > files) return value = -risk(at - 1, behind, left);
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

void close_enemy_ranks(Battle& battle) {
  for (Space hole = enemy_hole(battle); hole != Space::none; hole = enemy_hole(battle)) {
    const auto reserves = next_reserves(battle);
    if (reserves.empty()) return;
    battle.move(battle.space_of(reserves[0]), hole);
  }
}

}  // namespace acies::line
