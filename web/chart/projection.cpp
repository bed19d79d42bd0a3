#include "web/chart/projection.hpp"

namespace acies::web {

ImVec2 project(SiteMap::Chart chart, ImVec2 degrees) {
  // Britain is drawn a sixth wider than it is, to make room for the names of its tribes.
  if (chart == SiteMap::Chart::britain) return {degrees.x * 1.27F, (54 - degrees.y) * 1.85F};
  return {(degrees.x - 25) * 0.29F, (42 - degrees.y) * 0.37F};
}

std::vector<ImVec2> site_points(const SiteMap& map) {
  std::vector<ImVec2> points;
  for (const Site& site : map.sites) {
    points.push_back(project(
        map.chart, ImVec2{static_cast<float>(site.east), static_cast<float>(site.north)} / 100));
  }
  return points;
}

Rect world_of(std::span<const ImVec2> points) {
  Rect world = points.empty() ? Rect{} : Rect{points.front(), points.front()};
  for (const ImVec2 point : points) world = world.with({point, point});
  return {world.min - ImVec2{1, 0.8F}, world.max + ImVec2{1, 1.1F}};
}

Rect world_of(const SiteMap& map) {
  const Rect world = world_of(site_points(map));
  if (map.chart != SiteMap::Chart::britain) return world;
  const ImVec2 isle_of_wight = project(map.chart, {-1.3F, 50.55F});
  return world.with({isle_of_wight, isle_of_wight});
}

}  // namespace acies::web
