#include "tools/tune/bout.hpp"

#include <algorithm>
#include <ctime>

#include "core/game/assessor.hpp"
#include "core/record/chance_source.hpp"

namespace acies::tune {

double luck_of(const Game& game, std::uint8_t value, Game& spare) {
  if (const Assessor* assessor = assessor_of(game)) return assessor->luck(value);
  double sum = 0;
  double total = 0;
  int found = 0;
  const Chance chance = game.chance();
  for (const Outcome& outcome : chance.outcomes) {
    spare.assign(game);
    spare.resolve(outcome.value, nullptr);
    const int lead = spare.lead(Side::first);
    sum += outcome.weight * lead;
    total += outcome.weight;
    if (outcome.value == value) found = lead;
  }
  return found - (sum / total);
}

Bout fight(const Scenario& scenario, const Player& tested, Side side, const Player& other,
           std::uint64_t seed, bool timed) {
  const auto now = [&] { return timed ? static_cast<double>(std::clock()) / CLOCKS_PER_SEC : 0; };
  const auto game = scenario.start(nullptr);
  const auto spare = game->clone();
  ChanceSource source(seed);
  Bout bout;
  Thinking thinking;
  int actions = 0;
  int turn = -1;
  double this_turn = 0;
  for (Side to_act = game->to_act(); to_act != Side::nobody; to_act = game->to_act()) {
    if (to_act == Side::chance) {
      const std::uint8_t value = source.draw(game->turn(), game->chance()).value;
      bout.luck += luck_of(*game, value, *spare) * (side == Side::first ? 1 : -1);
      game->resolve(value, nullptr);
      continue;
    }
    const bool ours = to_act == side;
    if (ours && game->at_turn_start() && game->turn() != turn) {
      turn = game->turn();
      ++bout.turns;
      this_turn = 0;
    }
    const double began = ours ? now() : 0;
    const Course course =
        ours ? tested.think(*game, seed, actions, &thinking) : other.think(*game, seed, actions);
    const double taken = ours ? now() - began : 0;
    bout.seconds += taken;
    this_turn += taken;
    bout.longest_turn = std::max(bout.longest_turn, this_turn);
    for (const Action action : course) game->apply(action, nullptr);
    actions += static_cast<int>(course.size());
  }
  const Side winner = game->result().value_or(Result{}).winner;
  if (is_player(winner)) bout.result = winner == side ? 1 : -1;
  bout.lead = game->lead(side);
  bout.work = thinking.work;
  return bout;
}

}  // namespace acies::tune
