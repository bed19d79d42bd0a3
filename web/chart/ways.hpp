// The links between sites, as curves that keep to their element and clear of other sites.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "core/board/site_map.hpp"
#include "web/board/camera.hpp"
#include "web/chart/land.hpp"

namespace acies::web {

/// A line through points, measured along its length.
struct Trail {
  [[nodiscard]] float length() const;
  [[nodiscard]] ImVec2 at(float distance) const;
  /// Without so much of each end. It has no points if nothing is left.
  [[nodiscard]] Trail trimmed(float start, float end) const;
  [[nodiscard]] Trail on_screen(const Camera& camera) const;

  std::vector<ImVec2> points;
};

/// Dashes of `dash` pixels that start every `period`.
void draw_dashed(ImDrawList& list, const Trail& trail, ImU32 colour, float width, float dash,
                 float period);

class Ways {
 public:
  /// The map must outlive them.
  Ways(const SiteMap& map, const Land& land);

  /// Through each site in turn, in the world. It goes straight where there is no link.
  [[nodiscard]] Trail trail(std::span<const Place> route) const;
  /// `roads` are links that count as roads just now.
  void draw(ImDrawList& list, const Camera& camera,
            std::span<const std::array<Place, 2>> roads) const;

 private:
  const SiteMap* map_;
  std::vector<ImVec2> points_;
  std::vector<Trail> curves_;  ///< In the order of the map's ways.
};

}  // namespace acies::web
