// One frame of a chart above its land: routes, lights, tokens and names, at rest or in an event.
#pragma once

#include <span>
#include <string>
#include <vector>

#include <imgui.h>

#include "core/game/event.hpp"
#include "web/board/camera.hpp"
#include "web/chart/layout.hpp"
#include "web/chart/ways.hpp"

namespace acies::web {

/// Sites with their layout, which is made again only when it would differ.
class Tableau {
 public:
  void set(const SiteMap& map, std::span<const SiteView> sites,
           std::span<const ChartMarks::Badge> badges, float scale, Rect room, bool named = true);

  [[nodiscard]] const std::vector<SiteView>& sites() const { return sites_; }
  [[nodiscard]] const ChartLayout& layout() const { return layout_; }

 private:
  std::vector<SiteView> sites_;
  std::string laid_out_;  ///< All that the layout depends on, but for the next two.
  float scale_ = 0;
  Rect room_;
  ChartLayout layout_;
};

struct Scene {
  /// `shaking` is moved aside by `shake` pixels.
  void draw(const Tableau& tableau, const ChartMarks& marks = {}, Place shaking = nowhere,
            float shake = 0) const;
  /// An event that is `progress` of the way through. If `still`, nothing travels.
  void act(const Event& event, float progress, bool still, const Tableau& before,
           const Tableau& after) const;

  ImDrawList& list;
  const Camera& camera;
  const SiteMap& map;
  const Ways& ways;
};

}  // namespace acies::web
