#include "core/scenario/governor/governor_file.hpp"

#include <fmt/format.h>

#include "core/rules/governor/game.hpp"
#include "core/scenario/governor/position.hpp"
#include "core/scenario/heading.hpp"

namespace acies::governor {
namespace {

constexpr std::array<std::string_view, 1> boards{"map"};
constexpr std::size_t most_years = 20;
constexpr int first_coins = 4;  ///< GV-11.

struct HouseNumber {
  std::string_view key;
  int Numbers::* member;
  int least = 0;
  int most = 999;
};

constexpr std::array house_numbers{
    HouseNumber{"actions", &Numbers::actions, 0, 99},
    HouseNumber{"most_actions", &Numbers::most_actions, 0, 99},
    HouseNumber{"extra_actions", &Numbers::extra_actions, 0, 99},
    HouseNumber{"calgacus_turn", &Numbers::calgacus_turn, 1},
    HouseNumber{"one_draw", &Numbers::one_draw},
    HouseNumber{"two_draws", &Numbers::two_draws},
    HouseNumber{"income", &Numbers::income},
    HouseNumber{"settlement_price", &Numbers::settlement_price},
    HouseNumber{"point_price", &Numbers::point_price, 1},
    HouseNumber{"triumph", &Numbers::triumph},
    HouseNumber{"mastery", &Numbers::mastery},
};

void read_numbers(const Entry& table, Numbers& numbers) {
  std::vector<std::string_view> keys{"coins"};
  for (const auto& [key, member, least, most] : house_numbers) {
    keys.push_back(key);
    numbers.*member = table[key].number(least, most, numbers.*member);
  }
  table.allow(keys);
  const auto in_order = [&](std::string_view low_key, int low, std::string_view key, int high) {
    if (low <= high) return;
    (table[key] ? table[key] : table[low_key])
        .fault(fmt::format("'{}' ({}) must not be less than '{}' ({})", key, high, low_key, low));
  };
  in_order("actions", numbers.actions, "most_actions", numbers.most_actions);
  in_order("one_draw", numbers.one_draw, "two_draws", numbers.two_draws);
  in_order("triumph", numbers.triumph, "mastery", numbers.mastery);
}

/// Never empty.
std::vector<Season> read_years(const Entry& list) {
  std::vector<Season> seasons;
  for (const Entry& entry : list.items()) {
    if (seasons.size() == most_years) {
      entry.fault(fmt::format("a campaign has at most {} [[year]] tables", most_years));
      break;
    }
    entry.allow({"dates", "demand", "unrest", "history"});
    seasons.push_back(
        {.dates = read_name(entry["dates"], fmt::format("Year {}", seasons.size() + 1)),
         .demand = entry["demand"].required().number(0, 9999, 0),
         .unrest = entry["unrest"].number(0, static_cast<int>(chit_count), 0),
         .history = entry["history"].text()});
  }
  if (seasons.empty()) {
    list.fault("a campaign needs a [[year]] table for each turn, or 'extends = \"agricola\"'");
    seasons.resize(most_years);  // Keeps the position's turn from being a second fault.
  }
  return seasons;
}

std::string write_numbers(const Numbers& numbers) {
  std::string text = "\n[rules]\n";
  for (const HouseNumber& number : house_numbers) {
    text += fmt::format("{} = {}\n", number.key, numbers.*number.member);
  }
  return text;
}

std::string write_year(const Season& season) {
  return fmt::format(
      "\n[[year]]\ndates = {}\ndemand = {}\nunrest = {}\n{}", toml_string(season.dates),
      season.demand, season.unrest,
      season.history.empty() ? "" : "history = " + toml_string(season.history) + '\n');
}

}  // namespace

ScenarioPtr read_file(const Entry& root, std::string source, const Faults& faults) {
  const auto setup = std::make_shared<Setup>();
  ScenarioInfo& words = setup->words;
  words = read_heading(root, {"rules", "year", "position"}, {});
  words.system = "governor";
  words.board = boards[root["board"].choice(boards, "board").value_or(0)];
  words.source = std::move(source);
  keep_to_romans(root, words, "a campaign");
  read_numbers(root["rules"], setup->numbers);
  setup->seasons = read_years(root["year"]);
  setup->opening = before_set_up(root["rules"]["coins"].number(0, 9999, first_coins));
  if (root["position"]) setup->opening = read_position(root["position"], *setup);
  words.sides[0].goal = setup->goal();
  return faults.empty() ? setup : nullptr;
}

std::string write_file(const Game& game, Detail detail) {
  const GovernorGame& campaign = GovernorGame::of(game);
  const Setup& setup = campaign.scenario();
  const ScenarioInfo& info = setup.words;
  const std::string position = write_position(campaign.state());
  if (detail == Detail::brief && info.source.empty()) return write_extends(info) + position;
  std::string text = write_heading(info) + write_side(info.sides[0]) + write_numbers(setup.numbers);
  for (const Season& season : setup.seasons) text += write_year(season);
  return text + position;
}

}  // namespace acies::governor
