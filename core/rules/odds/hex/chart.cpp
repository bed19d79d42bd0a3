#include "core/rules/odds/hex/chart.hpp"

#include <algorithm>
#include <vector>

#include "core/rules/odds/action.hpp"

namespace acies::odds {
namespace {

/// One point less than the least that could bring a unit into slow ground, by the way that it
/// faces.
std::array<std::uint8_t, 6> easy_points(Place from, const std::vector<Place>& slow) {
  std::array<std::uint8_t, 6> points{};
  points.fill(max_move);
  for (const Place hex : slow) {
    const int steps = distance(from, hex);
    for (std::size_t side = 0; side < points.size(); ++side) {
      if (steps > points[side]) continue;
      const int way = steps + (lies_ahead(from, side, hex) ? 0 : 1);
      // OD-11: the first step is never too dear.
      points[side] = static_cast<std::uint8_t>(std::min<int>(points[side], way > 1 ? way : 0));
    }
  }
  return points;
}

}  // namespace

Chart::Chart(const HexMap& map) {
  for (auto& table : cost) table.fill(closed);
  std::vector<Place> all;
  std::array<std::vector<Place>, gaits.size()> slow;
  for (int across = 0; across < map.grid.columns(); ++across) {
    for (int down = 0; down < map.grid.rows(); ++down) {
      const Place at = all.emplace_back(map.grid.at(across, down));
      const Ground here = ground_of(map[at].terrain);
      hex[cell(at)] = at;
      move[cell(at)] = make_move(at);
      ground[cell(at)] = here;
      for (const Gait gait : gaits) {
        if (ground_bar(gait, here)) continue;
        cost[index(gait)][cell(at)] = static_cast<std::uint8_t>(cost_of(here));
        if (cost_of(here) > 1) {
          slow[index(gait)].push_back(at);
        } else {
          open[index(gait)][cell(at)] = 0x0101010101010101U;
        }
      }
    }
  }
  for (const Gait gait : gaits) {
    for (const Place at : all) easy[index(gait)][cell(at)] = easy_points(at, slow[index(gait)]);
  }
}

}  // namespace acies::odds
