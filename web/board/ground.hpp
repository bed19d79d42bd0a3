// Keeps a landscape painted for a camera, and paints it again as seldom as it can.
#pragma once

#include <utility>

#include <imgui.h>

#include "web/board/camera.hpp"
#include "web/render/landscape.hpp"

namespace acies::web {

class Ground {
 public:
  explicit Ground(Survey survey) : landscape_(std::move(survey)) {}

  /// `still` is how many seconds the camera has been at rest.
  void draw(ImDrawList& list, const Camera& camera, float still);
  /// False until it has been painted pixel for pixel for this view.
  [[nodiscard]] bool sharp(const Camera& camera) const;

 private:
  Landscape landscape_;
  Painting close_;
  float asked_ = 0;  ///< The density wanted of `close_`, which GL may not have allowed.
  Painting wide_;    ///< Coarse; it shows round `close_` while the camera is on the move.
};

}  // namespace acies::web
