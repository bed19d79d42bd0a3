// A number for each square of a part of the world.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "web/render/geometry.hpp"

namespace acies::web {

struct Grid {
  /// About `density` squares go to a unit of the world.
  Grid(Rect world, float density, float value = 0)
      : bounds(world),
        width(static_cast<int>(std::ceil(world.width() * density))),
        height(static_cast<int>(std::ceil(world.height() * density))),
        cell{world.width() / static_cast<float>(width),
             world.height() / static_cast<float>(height)},
        values(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), value) {}

  /// Beyond its edges, these give the nearest square.
  [[nodiscard]] int column(float x) const {
    return std::clamp(static_cast<int>((x - bounds.min.x) / cell.x), 0, width - 1);
  }
  [[nodiscard]] int row(float y) const {
    return std::clamp(static_cast<int>((y - bounds.min.y) / cell.y), 0, height - 1);
  }
  [[nodiscard]] std::size_t index(int x, int y) const {
    return static_cast<std::size_t>(std::clamp(y, 0, height - 1)) *
               static_cast<std::size_t>(width) +
           static_cast<std::size_t>(std::clamp(x, 0, width - 1));
  }
  [[nodiscard]] float at(ImVec2 point) const {
    return values[index(column(point.x), row(point.y))];
  }
  [[nodiscard]] ImVec2 centre(int x, int y) const {
    return {bounds.min.x + (cell.x * (static_cast<float>(x) + 0.5F)),
            bounds.min.y + (cell.y * (static_cast<float>(y) + 0.5F))};
  }

  Rect bounds;
  int width;
  int height;
  ImVec2 cell;
  std::vector<float> values;
};

}  // namespace acies::web
