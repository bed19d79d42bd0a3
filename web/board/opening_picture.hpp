// A scenario's opening position as a picture, for the gallery.
#pragma once

#include <memory>

#include <imgui.h>

#include "core/game/scenario.hpp"
#include "web/render/geometry.hpp"

namespace acies::web {

/// Keep it from frame to frame: it paints its terrain again only when its size changes.
class OpeningPicture {
 public:
  /// The scenario must outlive the picture; so must the GL context.
  explicit OpeningPicture(const Scenario& scenario);
  OpeningPicture(OpeningPicture&&) noexcept;
  OpeningPicture& operator=(OpeningPicture&&) noexcept;
  ~OpeningPicture();

  /// Fills `rect`, closing in on the armies.
  void draw(ImDrawList& list, Rect rect, float rounding = 0,
            ImDrawFlags corners = ImDrawFlags_RoundCornersAll);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace acies::web
