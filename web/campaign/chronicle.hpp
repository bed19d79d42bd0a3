// The story of a campaign so far: its score year by year against par, and its turning events.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/game/campaign_view.hpp"
#include "core/game/event.hpp"
#include "web/ui/column.hpp"

namespace acies::web {

struct Chronicle {
  struct Turning {
    std::size_t year = 0;  ///< Its position in `years`.
    std::string text;
    bool welcome = false;
  };

  /// `score` is what `events` led to, and `turn` the one that they reach.
  Chronicle(std::span<const Year> calendar, std::span<const Event> events, int score, int turn);

  std::vector<Year> years;
  /// The total at the end of each year from `first`, up to the present one as it stands.
  std::vector<int> scores;
  std::size_t first = 0;          ///< A game may open from a later year's position.
  std::vector<Turning> turnings;  ///< In order, and at most one to a year.
  std::string_view par_name = "Rome expects";
  int ceiling = 0;  ///< A score that the chart must leave room for.
};

/// The score against par, with the turning events marked by their turns if it is `on_paper`.
void set_score_chart(Column& column, const Chronicle& chronicle, float height, bool on_paper);
/// The turning events, on paper, under those numbers.
void set_turnings(Column& column, const Chronicle& chronicle);

}  // namespace acies::web
