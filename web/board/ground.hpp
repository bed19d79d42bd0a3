// Keeps a landscape painted for a camera, and paints it again as seldom as it can.
#pragma once

#include <functional>
#include <memory>
#include <utility>

#include <imgui.h>

#include "web/board/camera.hpp"
#include "web/render/landscape.hpp"

namespace acies::web {

class Ground {
 public:
  /// Paints a part of the world, at so many pixels to its unit.
  using Painter = std::function<Painting(Rect, float)>;

  explicit Ground(Painter painter) : paint_(std::move(painter)) {}
  explicit Ground(Survey survey)
      : paint_([landscape = std::make_shared<Landscape>(std::move(survey))](
                   Rect world, float density) { return landscape->paint(world, density); }) {}

  /// `still` is how many seconds the camera has been at rest.
  void draw(ImDrawList& list, const Camera& camera, float still);
  /// Paints as `draw` would, and gives the best painting that covers the whole view.
  const Painting& refresh(const Camera& camera, float still);
  /// False until it has been painted pixel for pixel for this view.
  [[nodiscard]] bool sharp(const Camera& camera) const;

 private:
  Painter paint_;
  Painting close_;
  float asked_ = 0;  ///< The density wanted of `close_`, which GL may not have allowed.
  Painting wide_;    ///< Coarse; it shows round `close_` while the camera is on the move.
};

}  // namespace acies::web
