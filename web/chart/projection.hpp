// Lays degrees of the globe on a chart's plane, whose unit is the gap between its closest sites.
#pragma once

#include <span>
#include <vector>

#include "core/board/site_map.hpp"
#include "web/render/geometry.hpp"

namespace acies::web {

/// `degrees` are east and north.
ImVec2 project(SiteMap::Chart chart, ImVec2 degrees);

std::vector<ImVec2> site_points(const SiteMap& map);

/// The sites, with room round them for tokens and names.
Rect world_of(std::span<const ImVec2> points);
/// The same, and as much more as makes the country known by its shape.
Rect world_of(const SiteMap& map);

}  // namespace acies::web
