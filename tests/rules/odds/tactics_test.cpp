// How the greedy player fights the odds game.
#include <algorithm>

#include "core/players/player.hpp"
#include "core/simulation/simulation.hpp"
#include "tests/rules/odds/battle.hpp"

namespace acies::odds_trial {
namespace {

std::string greedy_word(const Battle& battle, std::uint64_t seed = 0) {
  const Game& game = battle.game();
  return game.write(make_player("greedy").value()->choose(game, seed, 0));
}

/// Greedy acts for as long as this step lasts, or until a die is due.
void play(Battle& battle, const std::string& step, std::uint64_t seed = 0) {
  const Side side = battle.game().to_act();
  while (battle.step() == step && battle.game().to_act() == side) {
    battle.act(greedy_word(battle, seed));
  }
}

TEST_CASE("Greedy advances to an odds battle in line") {
  const ScenarioPtr scenario = callinicum(each_board());
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    INFO(seed);
    Battle battle(scenario);
    const View before = battle.view();
    play(battle, "move", seed);
    int lines = 0;
    int in_line = 0;
    for (const Group& group : battle.view().groups) {
      if (before.pieces[index(group.members.front())].side != Side::first) continue;
      ++lines;
      in_line += group.members.size();
      for (const PieceId unit : group.members) {
        CHECK(battle.view().pieces[index(unit)].place.y > before.pieces[index(unit)].place.y);
        CHECK((battle.view().pieces[index(unit)].heading == Heading::south));
      }
    }
    CHECK(lines <= 2);
    CHECK(in_line == 12);
  }
}

TEST_CASE("Greedy's horse does not leave its foot behind on the approach") {
  Battle battle(each_board(), {.south = "heavy-horse G13, heavy-foot H13, heavy-horse I13",
                               .north = "heavy-foot G1, heavy-foot H1, heavy-foot I1",
                               .bare = true});
  const int start = battle.piece("s2").place.y;
  play(battle, "move");
  CHECK(battle.piece("s2").place.y < start);
  CHECK(std::ranges::any_of(battle.view().groups, [&](const Group& group) {
    return group.members.has(PieceId{0}) && group.members.size() == 3;
  }));
}

TEST_CASE("Greedy rides round to a flank when the front is nearer") {
  Battle battle(each_board(), {.south = "heavy-horse G8", .north = "heavy-foot H6"});
  play(battle, "move");
  CHECK(battle.odds("s1", "n1") == "2-1");
}

TEST_CASE("Greedy gangs up: one attack disorders, and the next destroys") {
  Battle battle(each_board(), {.south = "heavy-foot G8, heavy-foot I8",
                               .north = "heavy-horse H6, heavy-horse C6"});
  play(battle, "move");
  play(battle, "lead");
  play(battle, "attack");
  CHECK(battle.roll("6").state("n1") == "disordered");
  play(battle, "attack");
  CHECK(battle.roll("6").state("n1") == "lost");
}

TEST_CASE("Greedy does not attack at bad odds") {
  Battle battle(each_board(),
                {.south = "auxiliaries H7 move=0, leader lost", .north = "heavy-foot H6"});
  battle.act("done");
  REQUIRE(battle.odds("s1", "n1") == "1-2");
  CHECK(greedy_word(battle) == "done");
}

TEST_CASE("Greedy puts a leader where he doubles an attack, or else rallies a unit") {
  const Board board = each_board();
  Battle attack(board, {.south = "heavy-foot C10, heavy-foot H7", .north = "heavy-foot H6"});
  play(attack.act("done"), "lead");
  CHECK((attack.piece("S1").partner == attack.piece("s2").id));

  Battle rally(board,
               {.south = "heavy-foot C10, heavy-foot H10 disordered", .north = "heavy-foot H1"});
  play(rally.act("done"), "lead");
  CHECK(rally.state("s2") == "good");
}

TEST_CASE("Greedy shoots at the target that it can destroy") {
  Battle battle(each_board(), {.south = "heavy-horse G6, heavy-horse I6 disordered, leader lost",
                               .north = "heavy-archers H4"});
  battle.act("done");
  REQUIRE(battle.needs("n1", "s1") == battle.needs("n1", "s2"));
  play(battle, "fire");
  CHECK(battle.roll("1").state("s1 s2") == "good lost");
}

TEST_CASE("The estimate of an odds battle follows the losses, and is opposite for the two sides") {
  const Battle battle(each_board(), {.south = "heavy-foot H9, heavy-foot I9, heavy-foot J9",
                                     .north = "heavy-foot H2, heavy-foot I2, heavy-foot lost",
                                     .panic = 0});
  CHECK(battle.game().estimate(south) > 100);
  CHECK(battle.game().estimate(north) == -battle.game().estimate(south));
}

TEST_CASE("Greedy comes to grips with an army that only stands and shoots") {
  const ScenarioPtr scenario = callinicum(each_board());
  for (const Side side : {Side::first, Side::second}) {
    Session session(scenario, 1);
    const Game& game = session.game();
    while (!game.result() && game.view(Side::nobody).sides[index(opponent(side))].score == 0) {
      const bool idle = game.to_act() != side && game.view(Side::nobody).active != side;
      const Action action =
          idle ? game.read("done").value()
               : make_player("greedy").value()->choose(game, 1, session.move_count());
      REQUIRE(session.apply(action));
    }
    CHECK(game.turn() <= 3);
  }
}

TEST_CASE("Greedy beats random at Callinicum from either side") {
  const Session start(callinicum(each_board()), 0);
  const auto greedy = make_player("greedy").value();
  const auto random = make_player("random").value();
  std::uint64_t wins = 0;
  for (std::size_t game = 0; game < 10; ++game) {
    std::array<const Player*, 2> players{random.get(), random.get()};
    players[game % 2] = greedy.get();
    wins += simulate(start, players, game).wins[game % 2];
  }
  CHECK(wins >= 9);
}

}  // namespace
}  // namespace acies::odds_trial
