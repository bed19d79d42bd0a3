// How the doctrines of the odds game fight, and what the hint says of it.
#include <algorithm>

#include "core/players/player.hpp"
#include "core/simulation/simulation.hpp"
#include "tests/rules/odds/battle.hpp"

namespace acies::odds_trial {
namespace {

Action advised(const Battle& battle) {
  const Game& game = battle.game();
  return make_follower(game.school().doctrines.front())->choose(game, 0, 0);
}

std::string hint(const Battle& battle) {
  const Action action = advised(battle);
  return battle.game().reason({&action, 1});
}

/// The first doctrine acts for as long as this step lasts, or until a die is due.
void obey(Battle& battle, const std::string& step) {
  const Side side = battle.game().to_act();
  while (battle.step() == step && battle.game().to_act() == side) {
    battle.act(battle.game().write(advised(battle)));
  }
}

TEST_CASE("The odds doctrine advances in line, with light troops ahead") {
  Battle battle(each_board(),
                {.south = "heavy-horse G13, heavy-foot H13, heavy-horse I13, javelinmen K13",
                 .north = "heavy-foot G1, heavy-foot H1, heavy-foot I1",
                 .bare = true});
  const int start = battle.piece("s2").place.y;
  const int level = battle.piece("s4").place.y - start;
  obey(battle, "move");
  CHECK(battle.piece("s2").place.y < start);
  CHECK(battle.piece("s4").place.y - battle.piece("s2").place.y < level);
  CHECK(std::ranges::any_of(battle.view().groups, [&](const Group& group) {
    return group.members.has(PieceId{0}) && group.members.size() == 3;
  }));
}

TEST_CASE("The odds doctrine rides round to a flank, and says so") {
  Battle battle(each_board(), {.south = "heavy-horse G8", .north = "heavy-foot H6", .bare = true});
  CHECK(hint(battle).ends_with("which doubles your attack."));
  obey(battle, "move");
  CHECK(battle.odds("s1", "n1") == "2-1");
}

TEST_CASE("The odds doctrine gangs up, and finishes what it has disordered") {
  Battle battle(each_board(), {.south = "heavy-foot G8, heavy-foot I8",
                               .north = "heavy-horse H6, heavy-horse C2",
                               .bare = true});
  obey(battle, "move");
  obey(battle, "lead");
  CHECK(hint(battle).ends_with("to disorder them for your next attack."));
  obey(battle, "attack");
  CHECK(battle.roll("6").state("n1") == "disordered");
  CHECK(hint(battle).ends_with("to destroy them."));
  obey(battle, "attack");
  CHECK(battle.roll("6").state("n1") == "lost");
}

TEST_CASE("The odds doctrine declines an attack at bad odds") {
  Battle battle(each_board(),
                {.south = "auxiliaries H7 move=0, leader lost", .north = "heavy-foot H6"});
  battle.act("done");
  REQUIRE(battle.odds("s1", "n1") == "1-2");
  CHECK(hint(battle) == "The attacks that are left risk more than they would win.");
}

TEST_CASE("The odds doctrine sends a leader to rally shaken troops") {
  Battle battle(each_board(),
                {.south = "heavy-foot C10, heavy-foot H10 disordered", .north = "heavy-foot H1"});
  CHECK(hint(battle.act("done")).contains("rally"));
  obey(battle, "lead");
  CHECK(battle.state("s2") == "good");
}

TEST_CASE("The odds doctrine finds its way round a river") {
  const Board board = each_board();
  for (const std::string troop : {"heavy-horse C8", "heavy-horse F11", "heavy-foot G8"}) {
    INFO(troop);
    Battle battle(board, {.south = troop,
                          .north = "auxiliaries D4",
                          .ground = "water A7 B7 C7 D7 E7 F7 G7 H7 I7 L7 M7 N7 O7 P7",
                          .turns = 14,
                          .bare = true});
    CHECK(hint(battle).contains("round ground that they cannot cross"));
    while (battle.outcome().empty()) {
      obey(battle, "move");
      if (battle.odds("s1", "n1") != "none") break;
      battle.end_turn(2);
    }
    CHECK(battle.outcome().empty());
  }
}

TEST_CASE("The search comes to grips with an odds army that only stands and shoots") {
  const ScenarioPtr scenario = callinicum(each_board());
  const auto player = make_searcher(100'000);
  for (const Side side : {Side::first, Side::second}) {
    Session session(scenario, 1);
    const Game& game = session.game();
    while (!game.result() && game.view(Side::nobody).sides[index(opponent(side))].score == 0) {
      if (game.to_act() != side && game.view(Side::nobody).active != side) {
        REQUIRE(session.apply(game.read("done").value()));
        continue;
      }
      for (const Action action : player->think(game, 1, session.move_count())) {
        REQUIRE(session.apply(action));
      }
    }
    CHECK(game.turn() <= 4);
  }
}

TEST_CASE("At Callinicum the first doctrine beats greedy, and greedy beats easy") {
  const Session start(callinicum(each_board()), 0);
  const auto greedy = make_player("greedy").value();
  const auto wins_of = [&](const Player& player) {
    std::uint64_t wins = 0;
    for (std::size_t game = 0; game < 40; ++game) {
      std::array<const Player*, 2> players{greedy.get(), greedy.get()};
      players[game % 2] = &player;
      wins += simulate(start, players, game).wins[game % 2];
    }
    return wins;
  };
  CHECK(wins_of(*make_follower(start.game().school().doctrines.front())) >= 24);
  CHECK(wins_of(*make_player("easy").value()) <= 14);
}

}  // namespace
}  // namespace acies::odds_trial
