#include "core/rules/odds/planning/planning.hpp"

#include "core/rules/odds/action.hpp"
#include "core/rules/odds/table/bases.hpp"

namespace acies::odds {

Plan plan_of(const Battle& /*battle*/, const Wish& /*wish*/) { return {}; }

std::vector<Region> regions_of(const Battle& /*battle*/, PieceId /*piece*/) { return {}; }

void list_table_moves(const Battle& battle, PieceId unit, ActionList& actions) {
  const int most = battle.left(unit) / stride * stride;
  for (int wheel = -6; wheel <= 6; ++wheel) {
    const March march = battle.field().march(battle, unit, make_march(wheel, most));
    if (march.wheel == wheel && march.cost > 0) actions.push_back(make_march(wheel, march.length));
  }
  if (!battle.field().march(battle, unit, make(Verb::about)).stop) {
    actions.push_back(make(Verb::about));
  }
}

}  // namespace acies::odds
