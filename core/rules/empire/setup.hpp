// What never changes in a campaign: its words, its span, its switches and its opening position.
#pragma once

#include "core/game/scenario.hpp"
#include "core/rules/empire/state.hpp"

namespace acies::empire {

/// EM-34.
struct Options {
  bool emperor = false;
  bool skilled_general = false;
  bool donatives = false;
  bool bribery = false;
  bool steadier_waves = false;
};

struct OptionName {
  std::string_view key;  ///< In a file's `[options]`.
  bool Options::* on;
  std::string_view title;
  std::string_view summary;
  RuleId rule;
};

inline constexpr std::array<OptionName, 5> option_names{{
    {"emperor", &Options::emperor, "Emperor",
     "He fights beside your legions, but his death costs half of them.", "EM-35"},
    {"skilled_general", &Options::skilled_general, "Skilled general",
     "In one turn out of three you may change a die.", "EM-36"},
    {"donatives", &Options::donatives, "Donatives", "Pay the troops to attack better for a turn.",
     "EM-37"},
    {"bribery", &Options::bribery, "Bribery", "Buy provinces back, and pay invaders to go home.",
     "EM-38"},
    {"steadier_waves", &Options::steadier_waves, "Steadier waves",
     "Invasions are never very small or very large.", "EM-39"},
}};

/// EM-29, from the worst.
inline constexpr std::array<std::string_view, 5> grade_names{"Catastrophe", "Decline",
                                                             "As in history", "Triumph", "Eternal"};

enum class Scoring : std::uint8_t {
  cities,     ///< EM-27.
  provinces,  ///< EM-32.
};

/// EM-7.
State standard_set_up();

/// As it stands, this is the Campaign.
struct Setup final : Scenario {
  ScenarioInfo words;
  SiteMap map = map_of_empire();
  int first_turn = 1;
  int last_turn = turn_count;
  Scoring scoring = Scoring::cities;
  std::array<int, 4> grades{74, 124, 174, 225};  ///< The top of each band but the last.
  Options options;
  std::array<Stack, most_waves> waves{};  ///< If there are any, they replace EM-18.
  State opening = standard_set_up();

  [[nodiscard]] int benchmark() const { return grades[2]; }
  [[nodiscard]] bool fixed_waves() const { return waves[0].armies > 0; }
  /// EM-10, less the Emperor's price in the first turn (EM-35).
  [[nodiscard]] int income(int turn) const {
    return century(turn).income - (options.emperor && turn == first_turn ? 1 : 0);
  }
  /// No legion can be raised until one is crowned (EM-35).
  [[nodiscard]] bool lacks_emperor(const State& state) const {
    return options.emperor && state.emperor == Province::none;
  }
  /// The provinces that are worth a point each to Rome, whoever has them.
  [[nodiscard]] Provinces prizes(const State& state) const {
    return scoring == Scoring::cities ? state.cities : old_empire;
  }
  /// The provinces that would each score a point now.
  [[nodiscard]] Provinces scorers(const State& state) const {
    return state.friendly & prizes(state);
  }
  /// History's total by the end of `turn`: the track's pace, scaled to end on the benchmark.
  [[nodiscard]] int par(int turn) const;
  [[nodiscard]] std::string_view grade(int points) const;
  /// For `SideInfo::goal`.
  [[nodiscard]] std::string goal() const;

  [[nodiscard]] const ScenarioInfo& info() const override { return words; }
  [[nodiscard]] const HexMap* hex_map() const override { return nullptr; }
  [[nodiscard]] const SiteMap* site_map() const override { return &map; }
  [[nodiscard]] std::unique_ptr<Game> start(Events* events) const override;
};

}  // namespace acies::empire
