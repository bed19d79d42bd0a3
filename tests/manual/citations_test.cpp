// Every rule in the manual has a test, and every rule that is cited is in the manual.
#include <cctype>
#include <filesystem>
#include <fstream>
#include <ostream>
#include <set>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "core/manual/manual.hpp"
#include "core/manual/markdown.hpp"
#include "core/record/session.hpp"
#include "tests/paths.hpp"

namespace acies::manual {
namespace {

using Ids = std::set<std::string, std::less<>>;

std::vector<std::string> source_lines(const std::string& folder) {
  std::vector<std::string> lines;
  const std::filesystem::path root = tests::source_folder() / folder;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
    std::ifstream file(entry.path());
    for (std::string line; std::getline(file, line);) lines.push_back(line);
  }
  return lines;
}

/// The ids with which the names of test cases begin.
Ids tested_ids() {
  constexpr std::string_view opening = "TEST_CASE(\"";
  Ids ids;
  for (std::string_view line : source_lines("tests")) {
    if (!line.starts_with(opening)) continue;
    line.remove_prefix(opening.size());
    while (const std::size_t length = rule_id_length(line)) {
      ids.emplace(line.substr(0, length));
      line.remove_prefix(length + 1);
    }
  }
  return ids;
}

/// The ids that the manual lacks, or "".
std::string unknown(const Ids& ids) {
  const Manual manual;
  std::string missing;
  for (const std::string& id : ids) missing += manual.rule(id) == nullptr ? "'" + id + "' " : "";
  return missing;
}

TEST_CASE("Every rule in the manual has a test named for it, and no test names another") {
  const Ids tested = tested_ids();
  const Manual manual;
  for (const Rule& rule : manual.rules()) {
    INFO(rule.id);
    CHECK(tested.contains(rule.id));
  }
  CHECK(unknown(tested) == "");
}

TEST_CASE("Every rule id in the core's source is in the manual") {
  Ids ids;
  for (const std::string_view line : source_lines("core")) {
    for (std::size_t at = 1; at < line.size(); ++at) {
      const std::size_t length = rule_id_length(line.substr(at));
      if (length > 0 && std::isalpha(static_cast<unsigned char>(line[at - 1])) == 0) {
        ids.emplace(line.substr(at, length));
      }
    }
  }
  CHECK(ids.contains("CH-23"));
  CHECK(unknown(ids) == "");
}

void note_reasons(const std::vector<Reason>& reasons, Ids& ids) {
  for (const Reason& reason : reasons) ids.emplace(reason.rule);
}

/// All that a player could be told at this step: its rule, the cards', the odds' and the refusals'.
void note_step(const Game& game, const ActionList& earlier, Ids& ids) {
  const View view = game.view(game.to_act());
  ids.emplace(view.rule);
  for (const CardView& card : view.sides[index(game.to_act())].hand) ids.emplace(card.rule);
  for (const Offer& offer : view.offers) {
    if (const auto forecast = game.forecast(offer.action)) {
      note_reasons(forecast->reasons, ids);
      note_reasons(forecast->reply_reasons, ids);
    }
  }
  for (const Action action : earlier) {
    if (const auto refusal = game.refusal(action)) ids.emplace(refusal->rule);
  }
  for (const PieceView& piece : view.pieces) {
    if (const auto refusal = game.refusal_at(piece.place)) ids.emplace(refusal->rule);
  }
}

TEST_CASE("Every rule cited in a played game is in the manual") {
  Ids ids;
  for (const ScenarioPtr& scenario : shipped_scenarios()) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      Session session(scenario, seed);
      Random random(seed);
      ActionList actions;
      while (!session.game().result()) {
        note_step(session.game(), actions, ids);
        session.game().legal(actions);
        REQUIRE(session.apply(actions[random.below(static_cast<std::uint32_t>(actions.size()))]));
      }
      for (const Event& event : session.events()) {
        ids.emplace(event.rules.empty() ? "no rule" : event.rules.front());
        for (const RuleId rule : event.rules) ids.emplace(rule);
        note_reasons(event.reasons, ids);
      }
    }
  }
  CHECK(ids.size() > 30);
  CHECK(unknown(ids) == "");
}

}  // namespace
}  // namespace acies::manual
