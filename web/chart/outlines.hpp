// The baked lines of a chart, on its plane.
#pragma once

#include <cstdint>
#include <vector>

#include "core/board/site_map.hpp"
#include "web/render/geometry.hpp"

namespace acies::web {

struct Outlines {
  struct Line {
    /// As in tools/bake/charts.mjs. A coast is a closed ring.
    enum class Kind : std::uint8_t { coast, river, hills, desert, green };

    Kind kind = Kind::coast;
    float width = 0;  ///< How far to either side it has any effect.
    std::vector<ImVec2> points{};
  };

  Rect bounds;
  std::vector<Line> lines;
};

Outlines read_outlines(SiteMap::Chart chart);

}  // namespace acies::web
