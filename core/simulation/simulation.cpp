#include "core/simulation/simulation.hpp"

#include <cassert>
#include <memory>
#include <utility>

namespace acies {

Totals totals_of(const Game& game, int actions) {
  Totals totals{.games = 1,
                .actions = static_cast<std::uint64_t>(actions),
                .lead = game.lead(Side::first),
                .fingerprint = mix(game.hash(), static_cast<std::uint64_t>(actions))};
  // `Game::result` would word a verdict, which costs as much as some whole games.
  if (game.to_act() != Side::nobody) {
    totals.unfinished = 1;
  } else if (const int standing = game.estimate(Side::first); standing != 0) {
    totals.wins[standing > 0 ? 0 : 1] = 1;
  } else {
    totals.draws = 1;
  }
  return totals;
}

Totals& Totals::operator+=(const Totals& other) {
  games += other.games;
  for (std::size_t side = 0; side < wins.size(); ++side) wins[side] += other.wins[side];
  draws += other.draws;
  unfinished += other.unfinished;
  actions += other.actions;
  lead += other.lead;
  fingerprint += other.fingerprint;
  return *this;
}

Totals simulate(const Session& start, Players players, std::uint64_t seed) {
  const bool fresh = start.move_count() == 0;
  const auto game = fresh ? start.scenario()->start(nullptr) : start.game().clone();
  ChanceSource source = fresh ? ChanceSource(seed) : start.source();
  source.reseed(seed);
  const int earlier = start.move_count();
  int actions = 0;
  for (Side side = game->to_act(); side != Side::nobody; side = game->to_act()) {
    if (side == Side::chance) {
      game->resolve(source.draw(game->turn(), game->chance()).value, nullptr);
    } else if (actions >= action_limit) {
      break;
    } else {
      for (const Action action : players[index(side)]->think(*game, seed, earlier + actions)) {
        game->apply(action, nullptr);
        ++actions;
      }
    }
  }
  return totals_of(*game, actions);
}

RecordedGame simulate_recorded(const Session& start, Players players, std::uint64_t seed) {
  Session session = start.move_count() == 0 ? Session(start.scenario(), seed) : start.fork(seed);
  const Game& game = session.game();
  int actions = 0;
  while (is_player(game.to_act()) && actions < action_limit) {
    const Player& player = *players[index(game.to_act())];
    for (const Action action : player.think(game, seed, session.move_count())) {
      [[maybe_unused]] const auto applied = session.apply(action);
      assert(applied);
      ++actions;
    }
  }
  return {totals_of(game, actions), std::move(session)};
}

}  // namespace acies
