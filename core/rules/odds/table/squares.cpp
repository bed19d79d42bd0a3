#include "core/rules/odds/table/squares.hpp"

namespace acies::odds {

Squares::Squares(const TableMap& map) {
  for (int row = 0; row < map.rows(); ++row) {
    for (int column = 0; column < map.columns(); ++column) {
      const Ground here = ground_of(map.square(column, row));
      grounds[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)] = here;
      for (const Gait gait : gaits) {
        if (ground_bar(gait, here)) closed[index(gait)].add(column, row);
      }
      if (cost_of(here) > 1) slow.add(column, row);
      if (blocks_sight(here, false)) opaque[0].add(column, row);
      if (blocks_sight(here, true)) opaque[1].add(column, row);
    }
  }
}

}  // namespace acies::odds
