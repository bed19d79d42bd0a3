// A line battle's two fronts as a picture, for the gallery.
#pragma once

#include "core/game/line_view.hpp"
#include "core/game/scenario.hpp"
#include "web/line/backdrop.hpp"

namespace acies::web {

class LinePicture {
 public:
  explicit LinePicture(const Scenario& scenario);

  /// Fills `rect`, and rounds its top corners.
  void draw(ImDrawList& list, Rect rect, float rounding);

 private:
  LineView line_;
  Backdrop backdrop_;
};

}  // namespace acies::web
