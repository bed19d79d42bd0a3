#include "core/rules/cards/planning/planning.hpp"

#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/table/attempt.hpp"

namespace acies::cards {

void useful_moves(const Battle& battle, PieceId piece, ActionList& actions) {
  if (battle.is_leader(piece)) {
    for (const PieceId unit : battle.units(battle.side(piece))) {
      if (ordered_move(battle, piece, make(Verb::move, battle.at(unit)))) {
        actions.push_back(make(Verb::move, battle.at(unit)));
      }
    }
    return;
  }
  const auto add = [&](Verb gait, int wheel) {
    if (const auto made = try_move(battle, piece, {gait, wheel, TableMap::max_size}).made) {
      actions.push_back(make(*made));
    }
  };
  for (const int wheel : {0, -2, 2, -4, 4, -6, 6}) {
    add(Verb::forward, wheel);
  }
  add(Verb::back, 0);
}

Plan plan_move(const Game& /*game*/, const Battle& /*battle*/, const Wish& /*wish*/) { return {}; }

std::vector<Region> regions_of(const Battle& /*battle*/, PieceId /*piece*/) { return {}; }

}  // namespace acies::cards
