// The battle so far, in sentences and dice, and the sheet that says why each thing happened.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "web/battle/battle.hpp"
#include "web/ui/column.hpp"
#include "web/ui/scroll.hpp"
#include "web/ui/sheet.hpp"

namespace acies::web {

class Log {
 public:
  /// The entries that have been told so far, the oldest first.
  void set(Column& column, Battle& battle);
  /// Beside the map. It keeps the newest entry in sight.
  void draw_panel(Ui& ui, Battle& battle, Rect rect);

 private:
  /// Of each event's entry, so that those out of sight cost nothing.
  std::vector<float> heights_;
  float width_ = 0;
  float print_ = 1;
  int rewrites_ = 0;
  std::size_t shown_ = 0;
  Scroll scroll_;
};

std::string log_title(const Battle& battle);

/// The reasons and the rules behind `Attention::why`.
Sheet why_sheet(Battle& battle);

}  // namespace acies::web
