// The land and sea under a campaign, which can be painted at any scale.
#pragma once

#include <expected>
#include <memory>
#include <string>
#include <vector>

#include "web/board/camera.hpp"
#include "web/chart/grid.hpp"
#include "web/chart/outlines.hpp"
#include "web/render/easel.hpp"

namespace acies::web {

std::expected<void, std::string> load_chart_shader();

class Land {
 public:
  /// Surveying is slow, so all who hold a chart's land at one time share it.
  static std::shared_ptr<const Land> of(SiteMap::Chart chart);
  explicit Land(const Outlines& outlines);

  /// From 0 to 1: how much of the country about a point is dry land, and how hard to live in.
  [[nodiscard]] float dry(ImVec2 point) const { return dry_.at(point); }
  [[nodiscard]] float waste(ImVec2 point) const { return waste_.at(point); }

  [[nodiscard]] Painting paint(Rect world, float density) const {
    return paint(world, density, false);
  }
  /// White on land and clear at sea, so that a colour drawn through it stops at the coast.
  [[nodiscard]] Painting stencil(Rect world, float density) const {
    return paint(world, density, true);
  }
  void draw_rivers(ImDrawList& list, const Camera& camera) const;

 private:
  [[nodiscard]] Painting paint(Rect world, float density, bool stencil) const;

  Grid dry_;
  Grid waste_;
  Samples coast_;
  Samples lie_;
  std::vector<std::vector<ImVec2>> rivers_;
};

}  // namespace acies::web
