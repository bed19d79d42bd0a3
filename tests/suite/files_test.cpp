// Any moment of any game can be saved and opened again.
#include <doctest/doctest.h>

#include "core/record/link.hpp"
#include "core/record/record.hpp"
#include "tests/record/games.hpp"
#include "tests/suite/walk.hpp"

namespace acies::tests {

TEST_SUITE_BEGIN("suite");

TEST_CASE("a record cut at any moment replays to the same hash, and goes on with the same dice") {
  walk({.games = 4, .every = 150}, [](Session& session) {
    const std::string record = write_record(session);
    Session reopened = opened(write_link(record));
    REQUIRE_MESSAGE(!reopened.notice().has_value(), reopened.notice()->text);
    REQUIRE(reopened.game().hash() == session.game().hash());
    REQUIRE(write_record(reopened) == record);
    REQUIRE(spelt_out(reopened.events(), Side::everyone) ==
            spelt_out(session.events(), Side::everyone));

    ChanceSource source = session.source();
    const auto game = session.game().clone();
    for (int actions = 0; actions < 20 && !game->result(); ++actions) {
      step(reopened);
      game->apply(reopened.moves().back().action, nullptr);
      while (game->to_act() == Side::chance) {
        game->resolve(source.draw(game->turn(), game->chance()).value, nullptr);
      }
      REQUIRE(reopened.game().hash() == game->hash());
    }
  });
}

TEST_CASE("an exported position, whole or brief, reloads to the same hash and the same view") {
  walk({.games = 4, .every = 3}, [](Session& session) {
    const Game& game = session.game();
    if (!game.at_turn_start()) return;
    for (const Detail detail : {Detail::whole, Detail::brief}) {
      const std::string text = write_scenario(game, detail);
      INFO(text);
      const Session reloaded = opened(text);
      REQUIRE(reloaded.game().hash() == game.hash());
      REQUIRE(spelt_out(reloaded.game().view(Side::everyone)) ==
              spelt_out(game.view(Side::everyone)));
    }
  });
}

TEST_CASE("a record with a slip in it gets a fault, or opens as a sound game that saves again") {
  Random random(0);
  walk({.games = 2, .every = 300}, [&](Session& session) {
    const std::string record = write_record(session);
    const auto anywhere = [&] { return random.below(static_cast<std::uint32_t>(record.size())); };
    for (int slips = 0; slips < 20; ++slips) {
      const std::size_t at = anywhere();
      const std::size_t dropped = random.below(3);
      const std::size_t from = anywhere();
      const std::string text =
          std::string(record).replace(at, dropped, record, from, random.below(3));
      INFO(text);
      const auto reopened = read_record(text);
      if (!reopened) {
        REQUIRE_FALSE(reopened.error().at(0).text.empty());
        continue;
      }
      REQUIRE_MESSAGE(!reopened->game().flaw().has_value(), *reopened->game().flaw());
      REQUIRE(opened(write_record(*reopened)).game().hash() == reopened->game().hash());
    }
  });
}

TEST_SUITE_END();

}  // namespace acies::tests
