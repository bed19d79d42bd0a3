#include "web/album/chapters.hpp"

#include <cstddef>
#include <memory>
#include <span>
#include <utility>

#include <fmt/format.h>

namespace acies::web {
namespace {

std::string chapter_title(const ScenarioInfo& info, const Event& turn, const View& view) {
  if (view.campaign) {
    for (const Year& year : view.campaign->years) {
      if (year.turn == turn.amount) return fmt::format("Turn {} · {}", turn.amount, year.dates);
    }
  }
  if (info.sides.size() == 1) return fmt::format("Round {}", turn.amount);
  return fmt::format("Turn {} · {}", turn.amount, info.sides[index(turn.side)].name);
}

}  // namespace

View public_view(const Game& game) {
  View view = game.view(game.scenario().info().sides.size() == 1 ? Side::first : Side::nobody);
  for (PieceView& piece : view.pieces) piece.ordered = piece.spent = piece.selected = false;
  return view;
}

std::string standing(const ScenarioInfo& info, const View& view) {
  std::string text;
  for (std::size_t at = 0; at < info.sides.size() && at < view.sides.size(); ++at) {
    const SideView& side = view.sides[at];
    if (at > 0) text += " · ";
    text += side.gauge.empty()
                ? fmt::format("{}: {} of {} banners", info.sides[at].name, side.score, side.target)
                : side.gauge;
  }
  return text;
}

std::vector<Chapter> chapters_of(const Session& session) {
  const Scenario& scenario = *session.scenario();
  std::vector<Chapter> chapters{{"The opening position"}};
  Events events;
  const std::unique_ptr<Game> game = scenario.start(&events);
  std::size_t first = 0;
  std::size_t read = 0;

  const auto close = [&] {
    Chapter& chapter = chapters.back();
    chapter.view = public_view(*game);
    if (chapters.size() == 1) return;
    chapter.summary = summary_of(scenario, std::span(events).subspan(first, read - first),
                                 chapters[chapters.size() - 2].view, chapter.view);
  };
  // One move may run through several turns, so the game is looked at after every die.
  const auto look = [&] {
    for (; read < events.size(); ++read) {
      if (events[read].kind != Event::Kind::turn) continue;
      close();
      first = read;
      chapters.push_back({chapter_title(scenario.info(), events[read], chapters.back().view)});
    }
  };
  const auto resolve = [&](std::span<const Outcome> outcomes) {
    look();
    for (const Outcome& outcome : outcomes) {
      game->resolve(outcome.value, &events);
      look();
    }
  };
  resolve(session.opening());
  for (const Move& move : session.moves()) {
    game->apply(move.action, &events);
    resolve(move.outcomes);
  }
  close();
  if (chapters.size() > 1 && chapters.back().summary.empty()) chapters.pop_back();
  return chapters;
}

}  // namespace acies::web
