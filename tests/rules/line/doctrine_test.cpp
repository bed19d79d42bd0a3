// What the search player's doctrines make of a battle, and the reasons that they give.
#include "core/players/player.hpp"
#include "tests/rules/line/fight.hpp"

namespace acies::line_trial {
namespace {

std::string advised(const Fight& fight) {
  const Game& game = fight.game();
  return game.write(make_follower(game.school().doctrines.front())->choose(game, 1, 0));
}

std::string why(const Fight& fight, const std::string& word) {
  const std::array plan{fight.game().read(word).value()};
  return fight.game().reason(plan);
}

TEST_CASE("A line doctrine strikes the warband that threatens two units, and says so") {
  const Fight fight({.enemy = "55 55 55", .front = "2 2"});
  CHECK(advised(fight) == "attack:E2");
  CHECK(why(fight, "attack:E2") == "Breaking them protects both this unit and its neighbour.");
}

TEST_CASE("A line doctrine finishes off a grey warband before it starts on a red one") {
  const Fight fight({.enemy = "55 55r", .front = "2"});
  CHECK(advised(fight) == "attack:E1");
  CHECK(why(fight, "attack:E1") == "One hit breaks them; the other warband needs two.");
}

TEST_CASE("A line doctrine finishes a deployment that somebody else began") {
  for (const char* const start : {"place:1/F2", "place:1/B1 place:2/B2 place:3/B3"}) {
    Fight fight(unfought("leader = 'box'\nbonus = 1"));
    fight.play("8").play(start);
    for (int step = 0; step < 3 && fight.due() == "deploy"; ++step) fight.play(advised(fight));
    CHECK(fight.due() == "draw");
    CHECK(fight.back() == "");
  }
}

TEST_CASE("The estimate of a line battle follows the odds, and is opposite for the two sides") {
  const Fight strong({.enemy = "44 44", .front = "3 3", .back = "3 3"});
  const Fight weak({.enemy = "55r 56r 55r 56r 66r", .front = "1 1"});
  CHECK(strong.game().estimate(Side::first) > 900);
  CHECK(weak.game().estimate(Side::first) < -700);
  CHECK(weak.game().estimate(Side::second) == -weak.game().estimate(Side::first));
}

}  // namespace
}  // namespace acies::line_trial
