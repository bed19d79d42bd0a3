#include "core/rules/odds/hex/chart.hpp"

#include <algorithm>
#include <vector>

#include "core/rules/odds/action.hpp"

namespace acies::odds {

Chart::Chart(const HexMap& map) {
  for (auto& table : cost) table.fill(closed);
  std::vector<Place> all;
  std::vector<Place> slow;
  for (int across = 0; across < map.grid.columns(); ++across) {
    for (int down = 0; down < map.grid.rows(); ++down) {
      const Place at = all.emplace_back(map.grid.at(across, down));
      const Ground here = ground_of(map[at].terrain);
      hex[cell(at)] = at;
      move[cell(at)] = make_move(at);
      ground[cell(at)] = here;
      if (cost_of(here) > 1) slow.push_back(at);
      for (const Gait gait : gaits) {
        if (ground_bar(gait, here)) continue;
        cost[index(gait)][cell(at)] = static_cast<std::uint8_t>(cost_of(here));
        open[index(gait)][cell(at)] = 0x0101010101010101U;
      }
    }
  }
  for (const Place at : all) {
    int least = max_move;
    for (const Place other : slow) least = std::min(least, distance(at, other) - 1);
    easy[cell(at)] = static_cast<std::uint8_t>(std::max(0, least));
  }
}

}  // namespace acies::odds
