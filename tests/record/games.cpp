#include "tests/record/games.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "core/players/player.hpp"
#include "core/record/open.hpp"
#include "core/report/plain.hpp"

namespace acies::tests {

Session opened(std::string_view text, std::uint64_t seed) {
  auto session = open_game(text, seed);
  REQUIRE_MESSAGE(session.has_value(), faults_text(session.error()));
  return std::move(*session);
}

std::string faults_of(std::string_view text) {
  const auto session = open_game(text);
  REQUIRE_FALSE(session.has_value());
  return faults_text(session.error());
}

void step(Session& session, std::string_view player) {
  const Action action =
      make_player(player).value()->choose(session.game(), session.seed(), session.move_count());
  REQUIRE(session.apply(action).has_value());
}

void play_until(Session& session, const std::function<bool(const Game&)>& done) {
  while (!done(session.game())) {
    REQUIRE_FALSE(session.game().result().has_value());
    step(session);
  }
}

std::optional<Action> offered(const Game& game, Offer::Sense sense) {
  for (const Offer& offer : game.view(game.to_act()).offers) {
    if (offer.sense == sense) return offer.action;
  }
  return std::nullopt;
}

Session before_an_attack(std::uint64_t seed) {
  Session session = opened("britannia", seed);
  play_until(session, [](const Game& game) {
    return game.turn() > 1 && offered(game, Offer::Sense::attack);
  });
  return session;
}

Session in_turn(int turn, std::uint64_t seed) {
  Session session = opened("britannia", seed);
  play_until(session,
             [&](const Game& game) { return game.turn() >= turn && !game.at_turn_start(); });
  return session;
}

Session finished(std::uint64_t seed) {
  Session session = opened("first-battle", seed);
  play_until(session, [](const Game& game) { return game.result().has_value(); });
  return session;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  const std::size_t at = text.find(from);
  REQUIRE_MESSAGE(at != std::string::npos, std::string(from), " is not in ", text);
  return text.replace(at, from.size(), to);
}

int line_of(std::string_view text, std::string_view part) {
  REQUIRE(text.contains(part));
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, text.find(part)), '\n'));
}

}  // namespace acies::tests
