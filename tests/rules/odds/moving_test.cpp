// Moving in the odds game: points, terrain, chariots, boats and zones of control.
#include "tests/rules/odds/battle.hpp"

namespace acies::odds_trial {
namespace {

TEST_CASE("OD-10 a step goes into an empty front hex and keeps the facing") {
  const Battle game(hexes, {.south = "phalanx H7"});
  for (const std::string hex : {"G7", "H6", "I7"}) {
    CHECK(Battle(game).move("s1", "move:" + hex).at("s1") == hex + "/1");
  }
  for (const std::string hex : {"G8", "H8", "I8", "H5"}) {
    CHECK_FALSE(game.can_move("s1", "move:" + hex));
  }
  CHECK_FALSE(Battle(hexes, {.south = "phalanx H7, archers H6"}).can_move("s1", "move:H6"));
}

TEST_CASE("OD-10 a turn of one side or right round costs a point, in any order with steps") {
  const Battle game(each_board(), {.south = "heavy-horse H7, phalanx C7"});
  for (const std::string turn : {"turn:1", "turn:-1", "about"}) {
    CHECK(Battle(game).move("s1", turn).march("s1") == 160);
    CHECK(Battle(game).move("s1", "ahead:1 " + turn + " ahead:1").march("s1") == 80);
  }
  CHECK(Battle(game).move("s1", "turn:2").march("s1") == 120);
  CHECK(Battle(game).move("s2", "turn:-1").piece("s2").heading == Heading{20});
  CHECK(Battle(game).move("s2", "about").piece("s2").heading == Heading::south);
  CHECK_FALSE(game.can_move("s2", "turn:2"));
}

TEST_CASE("OD-10 a unit moves once, saves no points and stays on the map") {
  const Board on = each_board();
  Battle game(on, {.south = "heavy-horse H13, heavy-horse C13, heavy-horse E1"});
  CHECK(game.march("s3") == 0);
  game.move("s1", "ahead:1").move("s2", "ahead:1");
  CHECK(game.march("s1") == 0);
  CHECK(game.end_turn(2).march("s1") == 200);
}

TEST_CASE("OD-10 OD-11 the worked example of heavy foot and a phalanx") {
  Battle foot(hexes, {.south = "heavy-foot H7"});
  CHECK(foot.move("s1", "move:I7 face:2").at("s1") == "I7/2");
  CHECK_FALSE(foot.can_move("s1", "ahead:1"));
  CHECK_FALSE(foot.can_move("s1", "face:1"));
  const Battle phalanx(hexes, {.south = "phalanx H7", .ground = "marsh H6"});
  CHECK(phalanx.can_move("s1", "move:H6"));
  CHECK_FALSE(phalanx.can_move("s1", "face:2 move:H6"));
}

TEST_CASE("OD-11 the free step ends the move, and opens no closed ground") {
  const auto can = [](const std::string& unit, const std::string& ground, const char* words) {
    return Battle(hexes, {.south = unit, .ground = ground}).can_move("s1", words);
  };
  CHECK_FALSE(can("phalanx H7", "marsh H6", "move:H6 face:2"));
  CHECK_FALSE(can("phalanx H7", "marsh H6", "move:H6/2"));
  CHECK_FALSE(can("phalanx H7", "water H6", "move:H6"));
  CHECK_FALSE(can("heavy-chariots H7 move=1", "marsh H6", "move:H6"));
  CHECK_FALSE(can("phalanx H7 move=0", "", "move:H6"));
  CHECK_FALSE(can("heavy-foot H7", "marsh H5", "move:H6 move:H5"));
}

TEST_CASE("OD-12 each kind of ground has its cost") {
  const Board on = each_board();
  const auto march = [&](const std::string& kind) {
    return Battle(on, {.south = "light-horse H9", .ground = kind + " 8"}).march("s1");
  };
  for (const char* kind : {"open", "hill", "camp", "rampart"}) CHECK(march(kind) == 240);
  for (const char* kind : {"marsh", "broken", "forest", "ford", "coastline"}) {
    CHECK(march(kind) == 200);
  }
  for (const char* kind : {"water", "sea", "steep", "cliff"}) CHECK(march(kind) == 0);
}

TEST_CASE("OD-12 woods and obstacles block sight, and hills do between low ground") {
  const Board on = each_board();
  const auto needs = [&](const std::string& ground) {
    return Battle(on, {.south = "heavy-horse H7", .north = "archers H5", .ground = ground})
        .needs("n1", "s1");
  };
  for (const std::string kind :
       {"open", "camp", "rampart", "marsh", "broken", "ford", "coastline", "water", "sea"}) {
    CHECK(needs(kind + " H6") == 2);
  }
  for (const std::string kind : {"hill", "forest", "steep", "cliff"}) {
    CHECK(needs(kind + " H6") == 0);
  }
  CHECK(needs("hill H6 H5") == 2);
  CHECK(needs("hill H6 H7") == 2);
  CHECK(needs("forest H6, hill H5 H7") == 0);
}

TEST_CASE("OD-31 chariots turn a side at a time, and keep out of rough ground and woods") {
  const Board on = each_board();
  for (const std::string chariots : {"heavy-chariots", "barbarian-chariots"}) {
    const Battle game(on, {.south = chariots + " H7"});
    CHECK(Battle(game).move("s1", "turn:1 turn:1 turn:1").march("s1") == 40);
    // On hexes a change of facing is one order, however many turns it takes.
    CHECK_FALSE(game.can_move("s1", on == hexes ? "about ahead:2" : "about"));
    const auto march = [&](const std::string& kind) {
      return Battle(on, {.south = chariots + " H9", .ground = kind + " 8"}).march("s1");
    };
    for (const char* kind : {"marsh", "broken", "forest"}) CHECK(march(kind) == 0);
    CHECK(march("ford") == 120);
    CHECK(march("hill") == 160);
  }
}

TEST_CASE("OD-32 a unit afloat keeps to the water, at a point a hex") {
  const Board on = each_board();
  const auto march = [&](const std::string& ground) {
    return Battle(on, {.south = "archers H9", .ground = ground}).march("s1");
  };
  CHECK(march("water 9 8 7 6 5") == 120);
  CHECK(march("sea 9 8") == 40);
  CHECK(march("water 9, ford 8") == 0);
}

TEST_CASE("OD-32 a unit afloat shoots and is shot at, but never attacks") {
  const Board on = each_board();
  Battle game = duel(on, {"horse-archers", "archers", From::front, "water H7"});
  CHECK(game.odds("s1", "n1") == "none");
  CHECK(game.needs("n1", "s1") == 4);
  CHECK(game.end_turn().needs("s1", "n1") == 1);
  CHECK(odds_of(on, {"heavy-foot", "heavy-foot", From::front, "water H7 H6"}) == "none");
}

TEST_CASE("OD-36 a step out of a zone of control bars every attack that turn") {
  Layout layout{.south = "heavy-horse H7", .north = "heavy-horse H6, heavy-horse I6/1"};
  Battle game(hexes, layout);
  game.move("s1", "move:I7");
  CHECK(game.odds("s1", "n1") == "none");
  CHECK(game.odds("s1", "n2") == "none");
  CHECK(game.end_turn(2).odds("s1", "n1") == "1-1");

  layout.south = "heavy-horse H8";
  CHECK(Battle(hexes, layout).move("s1", "move:H7").odds("s1", "n1") == "1-1");
  CHECK(Battle(hexes, layout).move("s1", "move:H7 move:I7").odds("s1", "n2") == "none");
  CHECK(Battle(hexes, layout).move("s1", "move:I7/1").odds("s1", "n2") == "2-1");
  layout.ground = "water I8";
  CHECK(Battle(hexes, layout).move("s1", "move:I7/1").odds("s1", "n2") == "none");
  layout.rules = "zoc = false";
  CHECK(Battle(hexes, layout).move("s1", "move:H7 move:I7").odds("s1", "n2") == "2-1");
}

TEST_CASE("OD-36 a zone is only the front of a unit ashore, and hinders neither turns nor steps") {
  const auto after_step = [](const std::string& enemy, const std::string& ground) {
    return Battle(
               hexes,
               {.south = "heavy-horse H7", .north = "heavy-horse I6/1, " + enemy, .ground = ground})
        .move("s1", "move:I7")
        .odds("s1", "n1");
  };
  for (const char* facing : {"3", "4", "5"}) {
    CHECK(after_step(std::string("auxiliaries H6/") + facing, "") == "none");
  }
  for (const char* facing : {"6", "1", "2"}) {
    CHECK(after_step(std::string("auxiliaries H6/") + facing, "") == "2-1");
  }
  CHECK(after_step("camp-guards H6", "") == "2-1");
  CHECK(after_step("auxiliaries H6", "water H6") == "2-1");
  CHECK(after_step("leader H6", "") == "2-1");

  Battle turned(hexes, {.south = "heavy-horse H7/4", .north = "heavy-horse H6"});
  CHECK(turned.move("s1", "about").odds("s1", "n1") == "1-1");
  CHECK(Battle(hexes, {.south = "heavy-horse H7", .north = "phalanx I5/5, phalanx G5/3"})
            .march("s1") == 200);
}

TEST_CASE("OD-36 without move_and_fire, a unit that spent points in its last move cannot shoot") {
  const Board on = each_board();
  Layout layout{.south = "archers H8", .north = "heavy-horse H5"};
  CHECK(Battle(on, layout).move("s1", "ahead:1").end_turn().needs("s1", "n1") == 2);
  layout.rules = "move_and_fire = false";
  CHECK(Battle(on, layout).end_turn().needs("s1", "n1") == 1);
  CHECK(Battle(on, layout).move("s1", "about about").end_turn().needs("s1", "n1") == 0);
  Battle game(on, layout);
  CHECK(game.move("s1", "ahead:1").end_turn().needs("s1", "n1") == 0);
  CHECK(game.end_turn(2).needs("s1", "n1") == 2);
}

TEST_CASE("OD-36 without move_and_fire, flight stops a shot and an advance does not") {
  const Board on = each_board();
  for (const bool allowed : {true, false}) {
    Battle game(on, {.south = "heavy-archers H7@3000x2700, phalanx lost",
                     .north = "heavy-horse H10/1",
                     .rules = allowed ? "" : "move_and_fire = false",
                     .first = north,
                     .panic = 6});
    CHECK(game.end_turn().lead("s1").state("s1") == "good");
    CHECK(game.needs("s1", "n1") == (allowed ? 4 : 0));
  }
  Battle game(on, {.south = "heavy-archers H7",
                   .north = "auxiliaries H6 disordered, heavy-horse H4@3000x1550",
                   .rules = "move_and_fire = false"});
  CHECK(game.attack("s1", "n1").roll("6").needs("s1", "n2") == 2);
}

TEST_CASE("OD-36 elusive light horse in good order cannot be attacked by foot from the front") {
  const Board on = each_board();
  const auto elusive = [&](const char* attacker, const char* defender, From from = From::front) {
    return odds_of(on, {attacker, defender, from, "", "elusive = true"});
  };
  CHECK(odds_of(on, {"heavy-foot", "light-horse"}) == "2-1");
  CHECK(elusive("heavy-foot", "light-horse") == "none");
  CHECK(elusive("heavy-foot", "horse-archers") == "none");
  CHECK(elusive("heavy-foot", "light-horse", From::flank) == "3-1");
  CHECK(elusive("heavy-foot", "light-horse", From::rear) == "3-1");
  CHECK(elusive("heavy-foot", "light-horse disordered") == "2-1");
  CHECK(elusive("heavy-foot", "heavy-horse") == "1-1");
  CHECK(elusive("heavy-horse", "light-horse") == "2-1");
  CHECK(elusive("elephants", "light-horse") == "3-1");
}

}  // namespace
}  // namespace acies::odds_trial
