// The country in which two lines meet. It has no bearing on the rules.
#pragma once

#include <optional>
#include <string_view>

#include "core/game/line_view.hpp"
#include "web/render/landscape.hpp"

namespace acies::web {

/// Keep it from frame to frame: it paints again only for another size or another kind of battle.
class Backdrop {
 public:
  /// Fills `rect`. The fronts meet at `middle`. Only the top corners are rounded.
  void draw(ImDrawList& list, const LineView& line, Rect rect, ImVec2 middle, float rounding = 0);

 private:
  std::string_view ground_;
  std::optional<Landscape> landscape_;
  Painting painting_;
  Rect painted_;
  float density_ = 0;
};

}  // namespace acies::web
