// The network that plays Byzantium: where it applies, and that its orders make sense.
#include <algorithm>
#include <cstdlib>

#include <doctest/doctest.h>

#include "core/players/player.hpp"
#include "core/record/session.hpp"
#include "core/rules/empire/game.hpp"
#include "core/rules/empire/learnt/counsel.hpp"
#include "core/rules/empire/learnt/gambits.hpp"
#include "core/rules/empire/learnt/posting.hpp"
#include "tests/rules/empire/reign.hpp"

namespace acies::empire_trial {
namespace {

Course learnt_in(const Game& game) {
  Course course;
  game.learnt_course(course, nullptr);
  return course;
}

/// At its first orders, with no new city.
Reign byzantium(const std::string& rest = "") {
  return Reign::shipped("byzantium", rest).after("5 4");
}

const empire::EmpireGame& empire_of(const Game& game) { return empire::EmpireGame::of(game); }

/// Calls `look` before each course of the network's, until it has none.
template <typename Look>
void follow_network(std::uint64_t seed, const Look& look) {
  Session session(find_scenario("byzantium").value(), seed);
  while (!session.game().result()) {
    const Course course = learnt_in(session.game());
    if (course.empty()) return;
    look(session.game(), course);
    for (const Action action : course) REQUIRE(session.apply(action));
  }
}

TEST_CASE("Byzantium has a network under any name, but not with other rules or forces") {
  const Course course = learnt_in(byzantium().game());
  REQUIRE_FALSE(course.empty());
  CHECK(std::ranges::equal(course, learnt_in(byzantium("hook = 'Mine.'").game())));
  for (const std::string& change :
       {options("donatives"), wave("Nord", 3), std::string("last_turn = 17"),
        std::string("[position]; friendly = ['Rome']")}) {
    INFO(change);
    CHECK(learnt_in(byzantium(change).game()).empty());
  }
  CHECK(learnt_in(Reign::shipped("empire").play("5 4").game()).empty());
}

TEST_CASE("The network's orders are listed, have short reasons, and leave no talent unspent") {
  int turns = 0;
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    follow_network(seed, [&](const Game& start, const Course& course) {
      const auto game = start.clone();
      for (const Action& action : course) {
        ActionList listed;
        game->legal(listed);
        REQUIRE(listed.contains(action));
        const std::string reason = game->reason({&action, course.end()});
        INFO(reason);
        REQUIRE(reason.size() <= 72);
        if (game->write(action) == "end") {
          REQUIRE(empire_of(*game).state().talents == 0);
          ++turns;
        }
        game->apply(action, nullptr);
      }
    });
  }
  CHECK(turns > 12);
}

TEST_CASE("The network marches again the legions that a player has marched amiss") {
  Reign reign = byzantium();
  reign.play("raise:rome raise:rome move:rome/thrace/3 move:carthage/thrace move:egypt/thrace");
  reign.play("move:syria/thrace move:macedonia/thrace");
  const empire::EmpireGame& game = empire_of(reign.game());
  empire::learnt::Reader reader(game.scenario(), *empire::learnt::network_for(game.scenario()));
  const empire::learnt::Posting posting(reader, game.state());
  Course course;
  posting.give_orders(posting.best(), course);
  CHECK(course.size() > 4);
  for (const Action action : course) reign.play(reign.game().write(action));
  CHECK(reign.due() == "die");
}

TEST_CASE("Byzantium is thought about apart from the page, even with no legions") {
  const Reign reign = byzantium("[position]; friendly = ['Rome']");
  REQUIRE(reign.due() == "action");
  CHECK(reign.game().effort(1000).work > 0);
}

TEST_CASE("The network meets the Arabs, and marches no legion once all are at their posts") {
  const Reign reign = byzantium();
  const empire::Setup& setup = empire_of(reign.game()).scenario();
  empire::State state = empire_of(reign.game()).state();
  empire::learnt::Reader reader(setup, *empire::learnt::network_for(setup));
  state.legions = empire::learnt::Posting(reader, state).best();
  state.talents = 0;
  using enum empire::Province;
  CHECK(empire::legions_in(state.legions, {egypt, palestine, syria, cyrene, rhodes}) >= 4);
  const empire::learnt::Posting posted(reader, state);
  Course course;
  posted.give_orders(posted.best(), course);
  CHECK(course.size() == 1);
}

TEST_CASE("An attack on an army in a city has the three sequels of EM-15") {
  const Reign reign(
      "talents = 1; friendly = ['Rome']; cities = ['Sicily']; civilised = ['Sicily']");
  const empire::EmpireGame& game = empire_of(reign.game());
  std::string found;
  for (const auto& [state, ways] : empire::learnt::sequels_of(
           game.scenario(), game.state(), game.read("attack:rome/sicily").value())) {
    CHECK(state.talents == 0);
    found += std::to_string(ways) + (state.friendly.has(empire::Province::sicily) ? " taken "
                                     : state.held.empty()                         ? " cleared "
                                                                                  : " held ");
  }
  CHECK(found == "12 taken 6 cleared 18 held ");
}

TEST_CASE("What the network has read before does not change its opinion") {
  const Reign start = byzantium();
  const empire::Setup& setup = empire_of(start.game()).scenario();
  empire::learnt::Reader reader(setup, *empire::learnt::network_for(setup));
  follow_network(1, [&](const Game& game, const Course& /*course*/) {
    const empire::State& state = empire_of(game).state();
    REQUIRE(reader.prospects(state).best ==
            empire::learnt::Reader(setup, reader.network).prospects(state).best);
  });
}

TEST_CASE("A debugger is shown the courses that the network weighed, with the chosen one last") {
  const Reign reign = byzantium();
  std::vector<Weighing> weighed;
  Thinking thinking{.weighed = &weighed};
  const Course course = make_player("normal").value()->think(reign.game(), 0, 0, &thinking);
  REQUIRE(weighed.size() > 1);
  CHECK(std::ranges::is_sorted(weighed, {}, &Weighing::value));
  CHECK(std::ranges::equal(weighed.back().course, course));
  CHECK(weighed.back().doctrine == "learnt");
}

}  // namespace
}  // namespace acies::empire_trial
