// What never changes in a campaign: its words, its house numbers and its opening position.
#pragma once

#include <vector>

#include "core/game/scenario.hpp"
#include "core/rules/governor/state.hpp"

namespace acies::governor {

/// A column of GV-12.
struct Season {
  std::string dates;
  int demand = 0;
  int unrest = 0;  ///< At most 46.
  std::string history{};
};

/// The numbers that a scenario may vary. None is negative or above 999.
struct Numbers {
  int actions = 3;           ///< GV-13, before garrisons.
  int most_actions = 5;      ///< GV-13.
  int extra_actions = 3;     ///< That may be bought in a turn (GV-14). At most 99.
  int calgacus_turn = 6;     ///< GV-13.
  int one_draw = 13;         ///< The least total of GV-26 that brings a draw.
  int two_draws = 23;        ///< And two.
  int income = 3;            ///< GV-38.
  int settlement_price = 2;  ///< GV-40.
  int point_price = 3;       ///< GV-41. At least 1.
  int triumph = 85;          ///< GV-44.
  int mastery = 100;
};

struct Setup final : Scenario {
  ScenarioInfo words;
  SiteMap map = map_of_britain();
  std::vector<Season> seasons;  ///< One for each turn. Never empty.
  Numbers numbers;
  State opening;

  [[nodiscard]] const Season& season(int turn) const {
    return seasons[static_cast<std::size_t>(turn - 1)];
  }
  [[nodiscard]] int turns() const { return static_cast<int>(seasons.size()); }

  [[nodiscard]] const ScenarioInfo& info() const override { return words; }
  [[nodiscard]] const HexMap* hex_map() const override { return nullptr; }
  [[nodiscard]] const SiteMap* site_map() const override { return &map; }
  [[nodiscard]] std::unique_ptr<Game> start(Events* events) const override;
  /// For `SideInfo::goal`.
  [[nodiscard]] std::string goal() const;
};

}  // namespace acies::governor
