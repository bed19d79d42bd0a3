// The turn track as an oracle: the income to come, where invaders are likely, and what history did.
#pragma once

#include <span>

#include "core/board/site_map.hpp"
#include "core/game/campaign_view.hpp"
#include "web/chart/marks.hpp"
#include "web/ui/column.hpp"

namespace acies::web {

/// True if a campaign's years are known beforehand.
bool has_oracle(const CampaignView& map);

struct Oracle {
  static constexpr float strip_height = theme::touch_target;

  [[nodiscard]] const Year& year() const;
  /// An arrow and a chance for each blow that is likely this turn.
  void mark(ChartMarks& marks) const;
  /// In brief, beside the map. A tap on the track calls `open`.
  void set_panel(Column& column, const Deed& open) const;
  /// In two lines, across the head of a small screen.
  void draw_strip(Ui& ui, Rect rect, const Deed& open) const;
  /// In full, on paper.
  void set_page(Column& column) const;

  const SiteMap& sites;
  const CampaignView& map;
  std::span<const Invasion> invasions;
  int turn = 0;
};

}  // namespace acies::web
