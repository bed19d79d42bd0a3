// Opens a shipped scenario through the core's public headers.
#include <iostream>

#include "core/game/game.hpp"
#include "core/scenario/catalogue.hpp"

int main() {
  const auto scenario = acies::find_scenario("britannia");
  if (!scenario) return 1;

  const auto game = (*scenario)->start(nullptr);
  while (game->to_act() == acies::Side::chance) {
    game->resolve(game->chance().outcomes[0].value, nullptr);
  }

  acies::ActionList actions;
  game->legal(actions);
  std::cout << (*scenario)->info().id << ": " << actions.size() << " legal actions\n";
}
