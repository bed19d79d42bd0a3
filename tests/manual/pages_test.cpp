// The shipped manual, held true to the core's data and to the rules that it cites.
#include <algorithm>
#include <map>
#include <ostream>
#include <set>
#include <string>
#include <vector>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "core/board/hex_map.hpp"
#include "core/game/text.hpp"
#include "core/manual/manual.hpp"
#include "core/rules/cards/card.hpp"
#include "core/rules/cards/troop.hpp"
#include "core/rules/governor/setup.hpp"
#include "core/rules/odds/troop.hpp"
#include "core/scenario/catalogue.hpp"

namespace acies::manual {
namespace {

const Manual& shipped() {
  static const Manual manual;
  return manual;
}

using Cells = std::map<std::string, std::string>;

/// The rows of the tables headed `first`, merged by their folded first cells. Cells go by column.
std::map<std::string, Cells> rows_under(std::span<const Block> blocks, std::string_view first) {
  std::map<std::string, Cells> rows;
  for (const Block& block : blocks) {
    if (block.rows.empty() || plain(block.rows[0][0]) != first) continue;
    for (const Row& row : std::span(block.rows).subspan(1)) {
      for (std::size_t column = 0; column < row.size(); ++column) {
        rows[fold(plain(row[0]))][plain(block.rows[0][column])] = plain(row[column]);
      }
    }
  }
  return rows;
}

std::map<std::string, Cells> rows_of_rule(std::string_view id, std::string_view first) {
  return rows_under(shipped().blocks(*shipped().rule(id)), first);
}

std::vector<Span> spans_of(const Page& page) {
  std::vector<Span> spans;
  for (const Block& block : page.blocks) {
    spans.insert(spans.end(), block.text.begin(), block.text.end());
    for (const Row& row : block.rows) {
      for (const Text& cell : row) spans.insert(spans.end(), cell.begin(), cell.end());
    }
  }
  return spans;
}

TEST_CASE("The manual opens with how to play, and its contents list every page") {
  CHECK(shipped().pages().front().id == "how-to-play");
  const std::string_view contents =
      std::ranges::find(shipped_files(), "manual/README.md", &File::name)->bytes;
  for (const Page& page : shipped().pages()) {
    INFO(page.id);
    CHECK_FALSE(page.title.empty());
    CHECK(contents.contains(fmt::format("[{}]({}.md)", page.title, page.id)));
  }
}

TEST_CASE("Every link of the manual leads somewhere, and no Markdown shows through") {
  for (const Page& page : shipped().pages()) {
    for (const Span& span : spans_of(page)) {
      INFO(page.id << ": " << span.text);
      if (span.style == Span::Style::link) CHECK(shipped().locate(span.target));
      if (span.style != Span::Style::code)
        CHECK(span.text.find_first_of("*`[]") == std::string::npos);
    }
  }
}

TEST_CASE("Every rule is there once, with a title, and opens by naming its source") {
  std::set<std::string> ids;
  for (const Rule& rule : shipped().rules()) {
    INFO(rule.id);
    CHECK(ids.insert(rule.id).second);
    CHECK_FALSE(rule.title.empty());
    REQUIRE(rule.length > 0);
    CHECK(shipped().blocks(rule).front().text.at(0).style == Span::Style::mark);
  }
  for (const auto& [letters, last] : {std::pair{"CH", 52},
                                      {"BR", 31},
                                      {"TR", 51},
                                      {"OD", 38},
                                      {"OT", 16},
                                      {"CA", 5},
                                      {"LN", 47},
                                      {"GV", 46},
                                      {"EM", 43}}) {
    for (int number = 1; number <= last; ++number) {
      const std::string id = fmt::format("{}-{}", letters, number);
      INFO(id);
      CHECK(ids.contains(id) == (id != "TR-2"));  // That number was never a rule of play.
    }
  }
}

Cells troop_cells(const cards::Troop& troop) {
  constexpr std::array evades{"nobody", "foot, elephants", "foot, heavy mounted", "anyone"};
  const auto number = [](int value) { return value == 0 ? "-" : std::to_string(value); };
  const std::string after_win =
      fmt::format("advance, {}bonus{}", troop.arm == cards::Arm::cavalry ? "extra hex, " : "",
                  troop.presses_on() ? "" : " if led");
  return {{"Class", std::string(cards::face_names.at(index(troop.symbol)))},
          {"Blocks", number(troop.blocks)},
          {"Move", number(troop.move)},
          {"Range", number(troop.range)},
          {"Attack", number(troop.elephants() ? 0 : troop.dice)},
          {"Back", number(troop.elephants() ? 0 : troop.back_dice)},
          {"Swords", troop.swords ? "yes" : "no"},
          {"Flag", number(troop.retreat)},
          {"Can evade", evades.at(static_cast<std::size_t>(troop.evades))},
          {"After a win", troop.machines() ? "nothing" : after_win}};
}

TEST_CASE("The manual's troop tables match the core") {
  auto rows = rows_of_rule("CH-6", "Troops");
  CHECK(rows.size() == troop_type_names.size());
  for (std::size_t type = 0; type < troop_type_names.size(); ++type) {
    const std::string name = fold(troop_type_names[type]);
    for (const auto& cell : troop_cells(cards::standard_troop(static_cast<TroopType>(type)))) {
      INFO(name << ", " << cell.first);
      CHECK(rows[name][cell.first] == cell.second);
    }
  }
}

TEST_CASE("The manual's troop tables for the odds game match the core") {
  auto rows = rows_of_rule("OD-6", "Troops");
  CHECK(rows.size() == troop_type_names.size());
  for (std::size_t type = 0; type < troop_type_names.size(); ++type) {
    const odds::Troop troop = odds::standard_troop(static_cast<TroopType>(type));
    INFO(troop_type_names[type]);
    Cells& cells = rows[fold(troop_type_names[type])];
    CHECK(cells["Strength"] == fmt::format("{}, {}", troop.strength, troop.disordered));
    CHECK(cells["Move"] == std::to_string(troop.move));
    CHECK(cells["Shoots"] == std::array{"-", "A", "B"}.at(static_cast<std::size_t>(troop.missile)));
  }
}

TEST_CASE("The manual's troops of the open table match the core") {
  std::vector<cards::Troop> troops = cards::named_table_troops();
  for (std::size_t type = 0; type < troop_type_names.size(); ++type) {
    troops.push_back(cards::table_troop(static_cast<TroopType>(type)));
  }
  const auto rows = rows_of_rule("TR-10", "Troops");
  CHECK(rows.size() == 14);
  for (const auto& [name, cells] : rows) {
    INFO(name);
    const auto troop =
        std::ranges::find(troops, name, [](const cards::Troop& known) { return fold(known.name); });
    REQUIRE(troop != troops.end());
    cards::Troop in_inches = *troop;
    in_inches.move /= 100;
    in_inches.range /= 100;
    Cells expected = troop_cells(in_inches);
    expected["Dice"] = expected["Attack"];
    for (const std::string column : {"Class", "Move", "Range", "Blocks", "Dice", "Swords"}) {
      CHECK(cells.at(column) == expected[column]);
    }
  }
}

TEST_CASE("The manual's card tables match the core") {
  auto rows = rows_of_rule("CH-14", "Card");
  CHECK(rows.size() == cards::card_kinds);
  for (const cards::Card card : cards::all_cards) {
    const cards::CardFacts& facts = cards::facts(card);
    Cells& cells = rows[fold(facts.title)];
    CHECK(cells["Card"] == facts.title);
    CHECK(cells["Copies"] == std::to_string(facts.copies));
    if (is_section_card(card)) {
      CHECK(cells["Orders"].starts_with(std::to_string(std::ranges::max(facts.sections))));
    }
  }
}

TEST_CASE("The manual's links, tribal units and years of Britain match the core") {
  using namespace governor;
  const auto units = rows_of_rule("GV-6", "Tribe");
  for (const Space space : all_spaces) {
    const std::string name = fold(name_of(space));
    std::string links;
    for (const Space other : adjacent(space)) links += fmt::format(", {}", name_of(other));
    const auto rows =
        rows_of_rule("GV-2", camps.has(space) ? "Camp" : region_names[region_of(space)]);
    CHECK(rows.at(name).at("Next to") == links.substr(2));
    if (camps.has(space)) continue;
    std::string row;
    for (const Chit chit : units_of({space})) {
      const TribalUnit& unit = unit_of(chit);
      row += fmt::format(", {} ({}-{})", unit.resistance, unit.auxiliary.attack,
                         unit.auxiliary.defence);
    }
    const std::string_view code = id_of(units_of({space}).front()).substr(0, 3);
    CHECK(units.at(fmt::format("{}-{}", name, code)).at("Units") == row.substr(2));
  }
  const ScenarioPtr scenario = find_scenario("agricola").value();
  const auto& setup = dynamic_cast<const Setup&>(*scenario);
  auto years = rows_of_rule("GV-12", "Turn");
  for (int turn = 1; turn <= setup.turns(); ++turn) {
    CHECK(years[std::to_string(turn)]["Demand"] == std::to_string(setup.season(turn).demand));
    CHECK(years[std::to_string(turn)]["Unrest"] == std::to_string(setup.season(turn).unrest));
  }
}

TEST_CASE("The manual's map letters match the core") {
  auto rows = rows_under(shipped().page("scenarios")->blocks, "Letter");
  CHECK(rows.size() == terrain_words.size());
  for (const auto& [letter, name] : terrain_words) {
    CHECK(fold(rows[fold({&letter, 1})]["Terrain"]) == fold(name));
  }
}

std::unique_ptr<Game> dealt(const Scenario& scenario) {
  auto game = scenario.start(nullptr);
  while (game->to_act() == Side::chance) game->resolve(game->chance().outcomes[0].value, nullptr);
  return game;
}

TEST_CASE("The manual's example scenarios load and can be played") {
  int examples = 0;
  for (const Block& block : shipped().page("scenarios")->blocks) {
    if (block.kind != Block::Kind::code) continue;
    ++examples;
    const auto scenario = read_scenario(block.code);
    if (!scenario) FAIL(scenario.error().front().text);
    CHECK(dealt(**scenario)->at_turn_start());
  }
  CHECK(examples == 3);
}

TEST_CASE("The manual explains every key that an exported scenario has") {
  const auto keys = rows_under(shipped().page("scenarios")->blocks, "Key");
  const ScenarioPtr landing = find_scenario("britannia").value();
  const std::string text = write_scenario(*dealt(*landing));
  for (auto end = text.find('\n'); end != std::string::npos; end = text.find('\n', end + 1)) {
    const std::string line = text.substr(end + 1, text.find('\n', end + 1) - end - 1);
    const std::string key = fold(line.substr(0, line.find_first_of(" .")));
    if (line.empty() || line[0] < 'a' || line[0] > 'z' || key == "rows") continue;
    INFO(key);
    CHECK(keys.contains(key));
  }
}

}  // namespace
}  // namespace acies::manual
