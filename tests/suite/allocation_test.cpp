// Playing without a sink allocates nothing.
#include <doctest/doctest.h>

#include "core/players/player.hpp"
#include "tests/suite/walk.hpp"
#include "tools/bench/allocations.hpp"

namespace acies::tests {

TEST_SUITE_BEGIN("suite");

TEST_CASE("listing, choosing, applying, rolling and copying allocate nothing") {
  for (const ScenarioPtr& scenario : suite_scenarios()) {
    for (const auto* name : {"random", "greedy", "easy"}) {
      INFO(scenario->info().id, ", ", std::string(name));
      const std::size_t before_setting_up = bench::allocations();
      const auto player = make_player(name).value();
      const auto game = scenario->start(nullptr);
      const auto copy = game->clone();
      const std::size_t before = bench::allocations();
      REQUIRE(before > before_setting_up);

      ChanceSource source(1);
      for (int moves = 0; game->to_act() != Side::nobody; copy->assign(*game)) {
        if (game->to_act() == Side::chance) {
          game->resolve(source.draw(game->turn(), game->chance()).value, nullptr);
        } else {
          game->apply(player->choose(*game, 1, moves++), nullptr);
        }
      }
      const std::size_t during_play = bench::allocations() - before;
      CHECK(during_play == 0);
    }
  }
}

TEST_SUITE_END();

}  // namespace acies::tests
