#include "tools/tune/bout.hpp"

#include <algorithm>
#include <ctime>

#include "core/record/chance_source.hpp"

namespace acies::tune {

Bout fight(const Scenario& scenario, const Player& tested, Side side, const Player& other,
           std::uint64_t seed, bool timed) {
  const auto now = [&] { return timed ? static_cast<double>(std::clock()) / CLOCKS_PER_SEC : 0; };
  const auto game = scenario.start(nullptr);
  ChanceSource source(seed);
  Bout bout;
  Thinking thinking;
  int actions = 0;
  int turn = -1;
  double this_turn = 0;
  for (Side to_act = game->to_act(); to_act != Side::nobody; to_act = game->to_act()) {
    if (to_act == Side::chance) {
      game->resolve(source.draw(game->turn(), game->chance()).value, nullptr);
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
