// `acies check`: what was understood of each file, or its faults.
#include <algorithm>
#include <string>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/record/open.hpp"
#include "core/record/record.hpp"
#include "core/report/facts.hpp"
#include "core/report/plain.hpp"
#include "tools/acies/call.hpp"
#include "tools/acies/game_argument.hpp"
#include "tools/acies/streams.hpp"

namespace acies::command {
namespace {

using Json = nlohmann::ordered_json;

std::string understood(const Session& session, bool record) {
  const Game& game = session.game();
  const ScenarioInfo& info = game.scenario().info();
  const View view = game.view(Side::nobody);
  std::string text =
      fmt::format("{} \"{}\" ({}; {}, {})\n", record ? "a record of" : "the scenario", info.title,
                  info.id, info.system, info.board);
  if (view.campaign || view.line) text += position_text(game, Side::nobody);
  for (std::size_t at = 0; at < view.sides.size() && !view.pieces.empty(); ++at) {
    const auto count = [&](bool leader) {
      const auto pieces = std::ranges::count_if(view.pieces, [&](const PieceView& piece) {
        return index(piece.side) == at && piece.leader == leader &&
               piece.status != PieceView::Status::lost;
      });
      return fmt::format("{} {}{}", pieces, leader ? "leader" : "unit", pieces == 1 ? "" : "s");
    };
    text += fmt::format("  {}: {}, {}, {}\n", info.sides[at].name, count(false), count(true),
                        standing_text(view.sides[at]));
  }
  if (record) text += fmt::format("  Moves {}, seed {}\n", session.move_count(), session.seed());
  if (const auto result = game.result()) return text + fmt::format("  {}\n", result->text);
  return text + fmt::format("  Turn {}, {} to act\n", view.turn,
                            side_name(game, view.to_act).value_or(""));
}

struct Finding {
  std::string understood{};
  Faults faults{};
};

Finding examine(const GameText& game) {
  if (!game.text) return {.faults = game.text.error()};
  const auto session = open_game(*game.text);
  if (!session) return {.faults = session.error()};
  Finding finding{understood(*session, is_record(*game.text) || session->move_count() > 0)};
  // Such a record opens, but not as it was written, which is what a check is there to find.
  if (const auto& notice = session->notice()) finding.faults.push_back(*notice);
  return finding;
}

}  // namespace

Status check(const Call& call) {
  Status status = Status::done;
  Json report = Json::array();
  for (const std::string& file : call.files) {
    const GameText game = fetch_game(file);
    const Finding finding = examine(game);
    if (!finding.faults.empty()) status = Status::bad_input;
    print_error(faults_text(finding.faults, game.name));
    if (!call.json && !finding.understood.empty()) print(game.name + ": " + finding.understood);
    Json faults = Json::array();
    for (const Fault& fault : finding.faults) {
      faults.push_back({{"line", fault.line}, {"text", fault.text}});
    }
    report.push_back({{"file", file},
                      {"ok", finding.faults.empty()},
                      {"understood", finding.understood},
                      {"faults", faults}});
  }
  if (call.json) print(report.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
  return status;
}

}  // namespace acies::command
