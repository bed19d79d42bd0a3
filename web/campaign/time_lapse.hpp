// A campaign's map played again from its first turn, beside its score against history's.
#pragma once

#include <cstddef>
#include <vector>

#include "core/record/session.hpp"
#include "web/chart/chart.hpp"
#include "web/ui/column.hpp"

namespace acies::web {

class TimeLapse {
 public:
  /// Wide enough for the map and the chart to stand side by side.
  static constexpr float sheet_width = 1040;

  /// The session's scenario must outlive it. It starts at its end unless it is to `run`.
  TimeLapse(const Session& session, bool run);

  /// Time passes for it only while it is in sight.
  void set(Column& column);

 private:
  /// The map after a province has changed hands, or a turn has been scored.
  struct Frame {
    CampaignView map;
    int turn = 0;
    std::size_t scored = 0;  ///< How many of `scores_` are known by then.
  };

  void note(const Game& game, const Events& events);
  [[nodiscard]] float last() const { return static_cast<float>(frames_.size() - 1); }
  [[nodiscard]] const Frame& frame() const;
  void set_map(Column& column);
  void set_controls(Column& column);
  void set_score(Column& column, float height) const;

  ChartPicture picture_;
  std::vector<Year> years_;
  std::vector<Frame> frames_;
  int opening_score_ = 0;
  std::vector<int> scores_;  ///< The total after each turn.
  float at_ = 0;             ///< In frames.
  bool running_ = false;
};

}  // namespace acies::web
