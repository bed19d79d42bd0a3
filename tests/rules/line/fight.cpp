#include "tests/rules/line/fight.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "core/record/chance_source.hpp"

namespace acies::line_trial {
namespace {

std::vector<std::string> words_of(const std::string& text) {
  std::istringstream stream(text);
  std::vector<std::string> words;
  for (std::string word; stream >> word;) words.push_back(word);
  return words;
}

/// `row` is a space's letter, or a space for units that are not deployed.
std::string pieces(const std::string& text, char row) {
  std::string list;
  int number = 0;
  for (const std::string& word : words_of(text)) {
    const std::string at = row == ' ' ? "" : fmt::format(", at = \"{}{}\"", row, ++number);
    if (word == "-") continue;
    list += word.size() == 1
                ? fmt::format("{{ rank = {}{} }},", word, at)
                : fmt::format("{{ {} = \"{}-{}\"{}{} }},", row == 'E' ? "warband" : "auxiliary",
                              word[0], word[1], at,
                              row == 'E' ? fmt::format(", red = {}", word.size() == 3) : "");
  }
  return list;
}

ScenarioPtr scenario_of(const Lines& lines) {
  const auto scenario =
      read_scenario(fmt::format("format = 1\nsystem = \"line\"\n[battle]\n{}{}\n[army]\nII = "
                                "[{}{}{}]\n[enemy]\nwarbands = [{}]\n"
                                "[position]\n{}\n",
                                lines.battle.contains("tribe") ? "" : "tribe = \"Brigantes\"\n",
                                lines.battle, pieces(lines.front, 'F'), pieces(lines.back, 'B'),
                                pieces(lines.held, ' '), pieces(lines.enemy, 'E'), lines.position));
  if (!scenario) FAIL(scenario.error().front().text);
  return *scenario;
}

}  // namespace

Lines unfought(const std::string& battle, const std::string& units) {
  return {.held = units, .battle = battle, .position = ""};
}

Fight::Fight(const Lines& lines) : Fight(scenario_of(lines)) {}

Fight::Fight(ScenarioPtr scenario)
    : scenario_(std::move(scenario)), game_(scenario_->start(&events_)) {}

Fight& Fight::play(const std::string& words) {
  for (const std::string& word : words_of(words)) {
    INFO(word, ", when this is due: ", due());
    if (game_->to_act() == Side::chance) {
      const auto outcome = find_outcome(game_->chance(), word);
      REQUIRE(outcome.has_value());
      game_->resolve(outcome->value, &events_);
    } else {
      REQUIRE(bar(word) == "");
      game_->apply(*game_->read(word), &events_);
    }
    REQUIRE(game_->flaw().value_or("") == "");
  }
  return *this;
}

Fighter Fight::at(const std::string& space) const {
  const std::vector<Fighter> fighters = view().line->fighters;
  const auto found =
      std::ranges::find(fighters, line::place_of(line::space_named(space)), &Fighter::at);
  REQUIRE(found != fighters.end());
  return *found;
}

std::string Fight::row(line::Spaces spaces) const {
  const std::vector<Fighter> fighters = view().line->fighters;
  std::string text;
  for (const line::Space space : spaces) {
    const auto found = std::ranges::find(fighters, line::place_of(space), &Fighter::at);
    if (found == fighters.end()) {
      text += "- ";
    } else if (found->rank > 0) {
      text += fmt::format("{} ", found->rank);
    } else {
      text += fmt::format("{}{}{} ", found->attack, found->defence, found->hits == 2 ? "r" : "");
    }
  }
  return text.substr(0, text.find_last_not_of("- ") + 1);
}

std::string Fight::due() const {
  if (const auto result = game_->result())
    return result->winner == Side::first ? "victory" : "disaster";
  if (game_->to_act() == Side::first) return std::string(view().question);
  const Chance chance = game_->chance();
  const auto purpose = static_cast<line::Purpose>(chance.purpose);
  if (purpose == line::Purpose::formation) return "formation";
  if (purpose == line::Purpose::draw) return "draw";
  return (purpose == line::Purpose::attack ? "attack " : "defence ") +
         line::name_of(battle().space_of(static_cast<PieceId>(chance.subject)));
}

std::string Fight::choices() const {
  ActionList actions;
  game_->legal(actions);
  std::string text;
  for (const Action action : actions) text += (text.empty() ? "" : " ") + game_->write(action);
  return text;
}

std::string Fight::bar(const std::string& word) const {
  const auto action = game_->read(word);
  if (!action) FAIL(action.error());
  return std::string(game_->refusal(*action).value_or(Refusal{}).rule);
}

int Fight::told(RuleId rule) const {
  return static_cast<int>(
      std::ranges::count(events_, rule, [](const Event& event) { return event.rules.front(); }));
}

}  // namespace acies::line_trial
