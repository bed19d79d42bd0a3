// A campaign's figures in the title bar, each of which shows for a moment how it has changed.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/game/campaign_view.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

class Meters {
 public:
  /// Only a change that is `told` by the story is pointed out.
  void update(std::span<const Meter> meters, bool told, float seconds);
  /// From a point halfway up the bar. Returns the width that it took.
  float draw(Ui& ui, ImVec2 start, bool in_full, const std::function<void(const Meter&)>& tap);
  void draw_changes(ImDrawList& list) const;
  [[nodiscard]] bool restless() const;

 private:
  struct Dial {
    Meter meter;
    int change = 0;
    float seconds_left = 0;
    ImVec2 foot{};
  };

  std::vector<Dial> dials_;
};

}  // namespace acies::web
