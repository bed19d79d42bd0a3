// The cups of a campaign: their counts, what an action would do to them, and chits in flight.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "core/game/campaign_view.hpp"
#include "web/ui/column.hpp"

namespace acies::web {

class Cups {
 public:
  static constexpr float strip_height = 50;
  static constexpr float panel_height = 112;

  /// Side by side in `rect`, which is one of those heights. `change` is tagged on each cup.
  void draw(Ui& ui, Rect rect, std::span<const CupView> cups, std::span<const int> change,
            const std::function<void(std::size_t cup)>& tap);
  /// Chits that pass between the cups as last drawn, or between them and `elsewhere`.
  void draw_flights(ImDrawList& list, std::span<const int> change, ImVec2 elsewhere,
                    float progress) const;
  [[nodiscard]] Rect rect_of(std::size_t cup) const { return rects_[cup]; }

 private:
  std::vector<Rect> rects_;
};

/// The counts when an event is `progress` of the way through: chits leave first and land last.
void pour(std::vector<CupView>& cups, std::span<const int> change, float progress);

/// "−1 Unfriendly, +1 Hostile" on paper, each on a plate of its cup's colour.
void set_cup_changes(Column& column, std::span<const CupView> cups, std::span<const int> change);

}  // namespace acies::web
