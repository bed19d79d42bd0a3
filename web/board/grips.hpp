// What a player takes hold of to turn a piece: the arrows round it, and the handle that wheels it.
#pragma once

#include <optional>

#include "web/board/highlights.hpp"
#include "web/board/map_marks.hpp"

namespace acies::web {

/// The knob that wheels a piece, on the screen. The piece faces from `pivot` towards `knob`.
struct Handle {
  ImVec2 knob;
  ImVec2 pivot;

  /// Large enough for a finger.
  [[nodiscard]] Rect rect() const {
    return Rect::around(knob, {theme::touch_target, theme::touch_target});
  }
};

std::optional<Handle> handle_of(const Plane& plane, const Camera& camera,
                                const Highlights& highlights, const Figures& figures);

/// Holds the circle in which a tap picks an arrow. It leaves the middle of the next hex free.
Rect turn_rect(const Plane& plane, const Camera& camera, const Figure& figure, Heading turn);

/// Joins the handle to its piece, and goes under the pieces.
void draw_stalk(const MapFrame& frame, const Highlights& highlights, const Figures& figures);
/// Goes over the pieces.
void draw_grips(const MapFrame& frame, const Highlights& highlights, const Figures& figures);

}  // namespace acies::web
