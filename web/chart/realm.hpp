// Rome's colour on the land round the sites that it holds.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "web/board/camera.hpp"
#include "web/chart/land.hpp"

namespace acies::web {

/// Each site has the country that is nearest to it, where sea, desert and mountains count as
/// further.
class Realm {
 public:
  Realm(std::span<const ImVec2> sites, const Land& land);

  /// For each site, from 0 to 1: how far the colour has spread over its country.
  void spread(std::span<const float> shares);
  /// `stencil` is the land's, and covers the view.
  void draw(ImDrawList& list, const Camera& camera, const Painting& stencil) const;

 private:
  struct Claim {
    std::size_t square = 0;
    float distance = 0;
    float weight = 0;
  };

  Grid tint_;
  std::vector<std::vector<Claim>> claims_;  ///< For each site.
  std::vector<float> shares_;
};

}  // namespace acies::web
