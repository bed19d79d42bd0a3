// A window on a column that is taller than its room, moved by dragging or by the wheel.
#pragma once

#include <string>

#include "web/ui/column.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

class Scroll {
 public:
  /// Sets `content` inside `rect`, between side margins. `tap` takes the taps that miss its
  /// buttons.
  void draw(Ui& ui, const std::string& id, Rect rect, float margin, const Content& content,
            Deed tap = {});

  /// Puts that depth of the content at the top, or as near as it goes.
  void go_to(float depth);
  void go_to_end();
  /// Moves the content down by that much.
  void drag(float pixels);
  [[nodiscard]] float depth() const { return depth_; }

 private:
  void coast(Ui& ui);

  float depth_ = 0;
  float dragged_ = 0;  ///< Since the last frame.
  float speed_ = 0;    ///< Pixels a second.
};

}  // namespace acies::web
