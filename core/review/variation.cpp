#include "core/review/variation.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace acies {
namespace {

/// A card that was played later fits no other, and one that was not fits nearly any.
constexpr int tries_for_a_card = 12;

struct Happening {
  std::optional<Action> action{};
  Outcome outcome{};  ///< If there is no action.
};

std::vector<Happening> history_of(const Session& session, std::size_t moves) {
  std::vector<Happening> history;
  for (const Outcome& outcome : session.opening()) history.push_back({.outcome = outcome});
  for (const Move& move : session.moves().first(moves)) {
    history.push_back({move.action});
    for (const Outcome& outcome : move.outcomes) history.push_back({.outcome = outcome});
  }
  return history;
}

bool can_follow(const Game& from, std::span<const Happening> history) {
  const std::unique_ptr<Game> game = from.clone();
  for (const auto& [action, outcome] : history) {
    if (action) {
      if (!is_player(game->to_act()) || game->refusal(*action)) return false;
      game->apply(*action, nullptr);
      continue;
    }
    if (game->to_act() != Side::chance ||
        std::ranges::count(game->chance().outcomes, outcome.name, &Outcome::name) == 0) {
      return false;
    }
    game->resolve(outcome.value, nullptr);
  }
  return game->to_act() != Side::chance;
}

bool is_secret_draw(const Game& game, Outcome outcome, Side viewer) {
  Events events;
  game.clone()->resolve(outcome.value, &events);
  return std::ranges::any_of(events, [&](const Event& event) { return !event.visible_to(viewer); });
}

/// Changes the draw that `rest` begins with, if all that came after could still have happened.
void draw_again(const Game& game, std::span<Happening> rest, ChanceSource& source) {
  const Outcome drawn = rest.front().outcome;
  for (int tried = 0; tried < tries_for_a_card; ++tried) {
    rest.front().outcome = source.draw(game.turn(), game.chance());
    if (rest.front().outcome.value == drawn.value || can_follow(game, rest)) return;
  }
  rest.front().outcome = drawn;
}

}  // namespace

Session variation(const Session& session, std::size_t moves, Side viewer, std::uint64_t seed) {
  std::vector<Happening> history = history_of(session, moves);
  const std::unique_ptr<Game> game = session.scenario()->start(nullptr);
  ChanceSource source(seed);
  Script script;
  for (std::span rest(history); !rest.empty(); rest = rest.subspan(1)) {
    const Happening& next = rest.front();
    if (next.action) {
      game->apply(*next.action, nullptr);
      continue;
    }
    const Chance::Kind kind = game->chance().kind;
    if (kind == Chance::Kind::card && is_secret_draw(*game, next.outcome, viewer))
      draw_again(*game, rest, source);
    script.of(kind).emplace_back(next.outcome.name);
    game->resolve(next.outcome.value, nullptr);
  }

  Session branch = *Session::scripted(session.scenario(), seed, std::move(script));
  for (const Move& move : session.moves().first(moves)) std::ignore = branch.apply(move.action);
  branch.set_script({});
  branch.retry_from(moves, seed);
  return branch;
}

}  // namespace acies
