#include "core/scenario/empire/empire_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/rules/empire/game.hpp"
#include "core/scenario/empire/position.hpp"
#include "core/scenario/heading.hpp"

namespace acies::empire {
namespace {

constexpr std::array<std::string_view, 1> boards{"map"};
constexpr std::array<std::string_view, 2> scorings{"cities", "provinces"};
constexpr std::array<std::string_view, 4> grade_keys{"catastrophe", "decline", "history",
                                                     "triumph"};

void read_turns(const Entry& root, Setup& setup) {
  setup.first_turn = root["first_turn"].number(1, turn_count, 1);
  setup.last_turn = root["last_turn"].number(1, turn_count, turn_count);
  if (setup.first_turn <= setup.last_turn) return;
  // What is inherited has no line.
  (root["last_turn"].line() > 0 ? root["last_turn"] : root["first_turn"])
      .fault(fmt::format("'last_turn' ({}) must not be before 'first_turn' ({})", setup.last_turn,
                         setup.first_turn));
  setup.last_turn = turn_count;
}

void read_grades(const Entry& table, std::array<int, 4>& grades) {
  if (!table) return;
  table.allow(grade_keys);
  int below = -1;
  for (std::size_t at = 0; at < grades.size(); ++at) {
    const Entry entry = table[grade_keys[at]].required();
    grades[at] = entry.number(0, 9999, -1);
    if (grades[at] >= 0 && grades[at] <= below) {
      entry.fault(fmt::format("'{}' ({}) must be more than '{}' ({})", grade_keys[at], grades[at],
                              grade_keys[at - 1], below));
    }
    below = grades[at];
  }
}

void read_options(const Entry& table, Options& options) {
  std::vector<std::string_view> keys;
  for (const OptionName& option : option_names) {
    keys.push_back(option.key);
    options.*option.on = table[option.key].flag();
  }
  table.allow(keys);
}

void read_waves(const Entry& list, std::array<Stack, most_waves>& waves) {
  std::vector<Province> homes;
  std::vector<std::string_view> names;
  for (const Province home : homelands) names.push_back(name_of(homes.emplace_back(home)));
  std::size_t count = 0;
  for (const Entry& entry : list.items()) {
    if (count == most_waves) {
      entry.fault(fmt::format("a turn has at most {} [[wave]] tables", most_waves));
      break;
    }
    entry.allow({"from", "armies", "civilised"});
    waves[count++] = {
        .at = homes[entry["from"].required().choice(names, "homeland").value_or(0)],
        .armies = static_cast<std::uint8_t>(entry["armies"].required().number(1, most_armies, 1)),
        .civilised = entry["civilised"].flag()};
  }
}

std::string write_terms(const Setup& setup) {
  std::string text = fmt::format("first_turn = {}\nlast_turn = {}\nscoring = \"{}\"\ngrades = {{",
                                 setup.first_turn, setup.last_turn,
                                 scorings[static_cast<std::size_t>(setup.scoring)]);
  for (std::size_t at = 0; at < grade_keys.size(); ++at) {
    text += fmt::format("{} {} = {}", at == 0 ? "" : ",", grade_keys[at], setup.grades[at]);
  }
  text += " }\n" + write_side(setup.words.sides[0]) + "\n[options]\n";
  for (const OptionName& option : option_names) {
    text += fmt::format("{} = {}\n", option.key, setup.options.*option.on);
  }
  for (const Stack& wave : setup.waves) {
    if (wave.armies == 0) break;
    text += fmt::format("\n[[wave]]\nfrom = \"{}\"\narmies = {}\ncivilised = {}\n",
                        name_of(wave.at), wave.armies, wave.civilised);
  }
  return text;
}

}  // namespace

ScenarioPtr read_file(const Entry& root, std::string source, const Faults& faults) {
  const auto setup = std::make_shared<Setup>();
  ScenarioInfo& words = setup->words;
  words = read_heading(
      root, {"first_turn", "last_turn", "scoring", "grades", "options", "wave", "position"}, {});
  words.title = root["title"].text("A campaign");
  words.short_title = root["short_title"].text(words.title);
  words.system = "empire";
  words.board = boards[root["board"].choice(boards, "board").value_or(0)];
  words.source = std::move(source);
  keep_to_romans(root, words, "a campaign");
  read_turns(root, *setup);
  setup->scoring = static_cast<Scoring>(root["scoring"].choice(scorings, "scoring").value_or(0));
  read_grades(root["grades"], setup->grades);
  read_options(root["options"], setup->options);
  read_waves(root["wave"], setup->waves);
  State& opening = setup->opening;
  opening.turn = setup->first_turn;
  if (setup->options.emperor) opening.emperor = opening.capital;
  if (root["position"]) opening = read_position(root["position"], *setup);
  words.sides[0].goal = setup->goal();
  return faults.empty() ? setup : nullptr;
}

std::string write_file(const Game& game, Detail detail) {
  const EmpireGame& campaign = EmpireGame::of(game);
  const Setup& setup = campaign.scenario();
  const ScenarioInfo& info = setup.words;
  const bool brief = detail == Detail::brief && info.source.empty();
  return (brief ? write_extends(info) : write_heading(info) + write_terms(setup)) +
         write_position(setup, campaign.state());
}

}  // namespace acies::empire
