// The commands that open a game and print one answer.
#include <algorithm>
#include <expected>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/game/text.hpp"
#include "core/players/player.hpp"
#include "core/record/lines.hpp"
#include "core/record/open.hpp"
#include "core/record/record.hpp"
#include "core/report/json.hpp"
#include "core/report/plain.hpp"
#include "core/scenario/refight.hpp"
#include "tools/acies/call.hpp"
#include "tools/acies/game_argument.hpp"
#include "tools/acies/streams.hpp"

namespace acies::command {
namespace {

std::expected<Side, std::string> find_viewer(const Call& call, const Session& session, Side usual) {
  if (call.viewer.empty()) return usual;
  auto side = find_side(session.scenario()->info(), call.viewer);
  if (side) return side;
  if (fold(call.viewer) == "everyone") return Side::everyone;
  if (fold(call.viewer) == "nobody") return Side::nobody;
  return std::unexpected(side.error() + " --as also takes everyone and nobody.");
}

/// Says why `word` cannot be played, and what can.
Status refuse(const Game& game, std::string_view word, const Rejection& rejection) {
  warn(fmt::format("cannot play {}: {}", word, explain(rejection)));
  ActionList actions;
  game.legal(actions);
  std::vector<std::string> words;
  for (const Action action : actions) words.push_back(game.write(action));
  if (constexpr std::size_t most = 40; words.size() > most) {
    words.resize(most);
    words.push_back(fmt::format("and {} more, which 'acies show' lists", actions.size() - most));
  }
  if (!words.empty()) warn(fmt::format("the legal actions are: {}", fmt::join(words, " ")));
  return Status::bad_input;
}

/// Only a turn's start can be written, and a campaign has choices before its first.
void finish_set_up(Session& session) {
  const auto unready = [&] { return session.turn_start() == nullptr && !session.game().result(); };
  if (unready()) warn("the set-up is not finished, so the computer has made its choices");
  const auto computer = make_player("greedy").value();
  while (unready() &&
         session.apply(computer->choose(session.game(), session.seed(), session.move_count()))) {
  }
}

}  // namespace

Status list(const Call& call) {
  print(call.json ? list_json() + "\n" : list_text());
  return Status::done;
}

Status show(const Call& call) {
  const auto session = open_session(call);
  if (!session) return Status::bad_input;
  const auto viewer = find_viewer(call, *session, session->game().to_act());
  if (!viewer) return fail(viewer.error());
  print(call.json ? show_json(*session, *viewer) + "\n" : show_text(*session, *viewer));
  return Status::done;
}

Status replay(const Call& call) {
  const auto session = open_session(call);
  if (!session) return Status::bad_input;
  const auto viewer = find_viewer(call, *session, Side::nobody);
  if (!viewer) return fail(viewer.error());
  print(call.json ? replay_json(*session, *viewer) + "\n" : log_text(*session, *viewer));
  return Status::done;
}

Status apply(const Call& call) {
  auto session = open_session(call);
  if (!session) return Status::bad_input;
  for (std::size_t at = 0; at < call.actions.size(); ++at) {
    const std::string& word = call.actions[at];
    if (const auto applied = session->apply(word); !applied) {
      return refuse(session->game(), fmt::format("'{}' (action {})", word, at + 1),
                    applied.error());
    }
  }
  if (const auto& left = session->script().dice; !left.empty()) {
    warn(fmt::format("these dice were not rolled, and are not kept: {}", fmt::join(left, ",")));
  }
  const std::string record = write_record(*session);
  print(call.link ? write_link(record, call.site) + "\n" : record);
  return Status::done;
}

Status odds(const Call& call) {
  auto session = open_session(call);
  if (!session) return Status::bad_input;
  const Game& game = session->game();
  if (game.result()) return fail("the game is over, so there are no odds to give");
  const std::string word = fmt::format("'{}'", call.actions.front());
  const auto action = game.read(bare(call.actions.front()));
  if (!action) return refuse(game, word, {action.error()});
  if (game.refusal(*action)) {
    return refuse(game, word, session->apply(*action).error());
  }
  const auto found = exact_odds(game, *action);
  if (!found) {
    const View view = game.view(game.to_act());
    const auto offer = std::ranges::find(view.offers, *action, &Offer::action);
    const Status status = fail(word + " rolls no dice against a piece, so it has no odds");
    if (offer != view.offers.end()) print_error(effects_text(*offer));
    return status;
  }
  print(call.json ? odds_json(*found) + "\n" : odds_text(*found));
  return Status::done;
}

Status export_position(const Call& call) {
  auto session = open_session(call);
  if (!session) return Status::bad_input;
  finish_set_up(*session);
  const Game* position = session->turn_start();
  if (position == nullptr) return fail("this game was over before its first turn");
  if (!session->game().at_turn_start()) {
    warn(fmt::format("the game is {}, so this is the position at the start of turn {}",
                     session->game().result() ? "over" : "in the middle of a turn",
                     position->turn()));
  }
  const std::string text = write_scenario(*position);
  if (call.system.empty() && call.board.empty()) {
    print(text);
    return Status::done;
  }
  // The opening is taken from the scenario, as a link takes it: play has already lifted leaders.
  const auto scenario =
      session->moves_before_turn() == 0 ? session->scenario() : read_scenario(text);
  if (!scenario) return fail(scenario.error().front().text);
  const auto refought = refight(*scenario, call.system, call.board);
  if (!refought) return fail(refought.error());
  for (const std::string& change : refought->lost) warn(change);
  print(refought->scenario == *scenario ? text : refought->scenario->info().source);
  return Status::done;
}

}  // namespace acies::command
