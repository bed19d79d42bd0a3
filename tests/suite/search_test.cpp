// What every system owes the search player, and what that player owes its opponent.
#include <algorithm>
#include <cstdlib>
#include <set>

#include <doctest/doctest.h>

#include "core/game/assessor.hpp"
#include "core/game/portrait.hpp"
#include "core/players/player.hpp"
#include "core/simulation/simulation.hpp"
#include "tests/suite/walk.hpp"

namespace acies::tests {
namespace {

constexpr Work little_work = 60'000;

std::vector<Doctrine> doctrines_of(const School& school) {
  std::vector<Doctrine> all(school.doctrines.begin(), school.doctrines.end());
  all.push_back(school.quick);
  all.push_back(school.novice);
  return all;
}

/// Plays a game to its end, and requires each action to be legal and no position to come twice.
void require_sound_game(const ScenarioPtr& scenario, const Player& player, std::uint64_t seed) {
  const auto game = scenario->start(nullptr);
  ChanceSource source(seed);
  std::set<std::uint64_t> seen;
  int actions = 0;
  while (game->to_act() != Side::nobody) {
    const Side side = game->to_act();
    if (side == Side::chance) {
      game->resolve(source.draw(game->turn(), game->chance()).value, nullptr);
      continue;
    }
    for (const Action action : player.think(*game, seed, actions)) {
      REQUIRE(game->to_act() == side);
      REQUIRE_MESSAGE(!game->refusal(action), game->write(action), " at action ", actions);
      REQUIRE(seen.insert(game->hash()).second);
      game->apply(action, nullptr);
      REQUIRE(++actions < action_limit);
    }
    REQUIRE_MESSAGE(!game->flaw(), *game->flaw());
  }
}

}  // namespace

TEST_SUITE_BEGIN("suite");

TEST_CASE("every doctrine advises only what is legal, wherever a game has got to") {
  walk({.games = 2, .every = 5}, [](Session& session) {
    const Game& game = session.game();
    if (!is_player(game.to_act())) return;
    Choices choices;
    for (const Doctrine& doctrine : doctrines_of(game.school())) {
      INFO(doctrine.name);
      REQUIRE(game.advise(doctrine, choices) > 0);
      REQUIRE_FALSE(choices.empty());
      for (const Choice& choice : choices) {
        REQUIRE_MESSAGE(!game.refusal(choice.action), game.write(choice.action));
      }
    }
  });
}

TEST_CASE("every legal action has a reason of one line") {
  walk({.games = 2, .every = 9}, [](Session& session) {
    const std::vector<Action> actions = legal_actions(session.game());
    for (std::size_t at = 0; at < actions.size(); at += 1 + (actions.size() / 8)) {
      const std::string reason = session.game().reason({&actions[at], 1});
      INFO(session.game().write(actions[at]), ": ", reason);
      REQUIRE(reason.size() > 8);
      REQUIRE(reason.size() < 110);
      REQUIRE(reason.ends_with('.'));
      REQUIRE_FALSE(reason.contains('\n'));
    }
  });
}

TEST_CASE("the search, easy and each doctrine play whole games legally, and never go round") {
  for (const ScenarioPtr& scenario : suite_scenarios()) {
    INFO(scenario->info().id);
    for (int seed = 0; seed < scaled(1); ++seed) {
      const auto sound = [&](const Player& player) {
        require_sound_game(scenario, player, static_cast<std::uint64_t>(seed));
      };
      sound(*make_searcher(little_work));
      if (sitter_of(*scenario->start(nullptr)) != nullptr) sound(*make_seer(little_work));
      sound(*make_player("easy").value());
      for (const Doctrine& doctrine : doctrines_of(scenario->start(nullptr)->school())) {
        INFO(doctrine.name);
        sound(*make_follower(doctrine));
      }
    }
  }
}

TEST_CASE("luck comes to nothing over a die's faces, and goes with the lead that they bring") {
  for (const ScenarioPtr& scenario : suite_scenarios()) {
    INFO(scenario->info().id);
    const auto game = scenario->start(nullptr);
    const Assessor* assessor = assessor_of(*game);
    if (assessor == nullptr) continue;
    const auto player = make_follower(game->school().quick);
    const auto after = game->clone();
    ChanceSource source(0);
    std::array<int, 2> by_agreement{};
    for (int actions = 0; game->to_act() != Side::nobody;) {
      if (game->to_act() != Side::chance) {
        game->apply(player->choose(*game, 0, actions++), nullptr);
        continue;
      }
      const Chance chance = game->chance();
      int sum = 0;
      for (const Outcome& outcome : chance.outcomes) {
        const int luck = assessor->luck(outcome.value);
        sum += luck * static_cast<int>(outcome.weight);
        after->assign(*game);
        after->resolve(outcome.value, nullptr);
        const int both = luck * (after->lead(Side::first) - game->lead(Side::first));
        by_agreement[both > 0 ? 1 : 0] += std::abs(both);
      }
      // Each face is rounded by itself.
      REQUIRE(std::abs(sum) < 6);
      game->resolve(source.draw(game->turn(), chance).value, nullptr);
    }
    CHECK(by_agreement[1] > by_agreement[0]);
  }
}

TEST_CASE("no level plays otherwise when hidden cards and the dice to come are changed") {
  const std::array players{make_searcher(5 * little_work), make_seer(5 * little_work),
                           make_player("easy").value()};
  Random random(1);
  int changed = 0;
  int searched = 0;
  walk({.games = 2, .every = 23}, [&](Session& session) {
    const Game& game = session.game();
    if (!is_player(game.to_act())) return;
    const auto other = session.fork(session.seed() + 1).game().clone();
    other->redeal(game.to_act(), random);
    if (other->hash() == game.hash()) return;
    ++changed;
    for (const auto& player : players) {
      Thinking here;
      Thinking there;
      REQUIRE(std::ranges::equal(player->think(game, 7, session.move_count(), &here),
                                 player->think(*other, 7, session.move_count(), &there)));
      // Every trial went the same way, and not only the verdict.
      REQUIRE(here.work == there.work);
      searched += here.work > little_work ? 1 : 0;
    }
  });
  CHECK(changed >= 10);
  CHECK(searched >= 1);
}

TEST_SUITE_END();

}  // namespace acies::tests
