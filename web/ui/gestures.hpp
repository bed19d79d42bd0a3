// Turns pointer events into taps, drags and pinches on the controls of the last pass.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "web/platform/input.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

class Gestures {
 public:
  /// True if a control was told of something.
  bool feed(const PointerEvent& event, const Ui& ui);
  [[nodiscard]] Pointing pointing(const Ui& ui) const;

 private:
  struct Finger {
    int id = 0;
    ImVec2 start;
    ImVec2 last;
  };

  void press(const PointerEvent& event, const Ui& ui);
  bool slide(Finger& finger, const PointerEvent& event, const Ui& ui);
  bool let_go(bool kept, const Ui& ui);
  [[nodiscard]] bool tap(ImVec2 start, ImVec2 end, const Ui& ui) const;

  std::vector<Finger> fingers_;
  std::optional<ImVec2> mouse_;
  std::string pressed_;  ///< The control under the first finger as it landed.
  std::string grabbed_;  ///< The backdrop under it.
  bool dragging_ = false;
  bool carrying_ = false;  ///< The drag has hold of something on the backdrop.
};

}  // namespace acies::web
