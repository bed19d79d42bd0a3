// Ordered moves of units and leaders.
#include "tests/rules/cards/trial.hpp"

namespace acies::trial {
namespace {

TEST_CASE("CH-20 a unit goes round pieces and impassable ground, and stays on the board") {
  CHECK(Trial({.south = "heavy-foot G9"}).options("move", "G9") == "F8 F9 G8 H9");
  const Trial game({.south = "archers G9, heavy-foot F9",
                    .north = "archers F8, leader G8",
                    .ground = "water I9"});
  CHECK(game.options("move", "G9") == "H8 H9");
}

TEST_CASE("CH-20 a unit moves once, and neighbouring enemies do not hinder it") {
  Trial game({.south = "light-horse E5, archers G9", .north = "archers F4, archers F6"});
  CHECK(game.can_move("E5", "I5"));
  CHECK(game.move("E5", "F5").reach("F5") == 0);
}

TEST_CASE("CH-20 nobody slips through a friend in terrain that would halt the move") {
  Position position{.south = "archers A9, heavy-foot A8, heavy-foot B9",
                    .ground = "forest A8, broken B9",
                    .card = "light-troops"};
  CHECK(Trial(position).options("move", "A9") == "B8 C9");
}

TEST_CASE("CH-21 a leader goes with his unit in every kind of move") {
  CHECK(Trial({.south = "archers G7 led"}).move("G7", "G5").leaders(south) == "G5");
  CHECK(duel("heavy-foot led", "archers left=1").roll("light ...").act("advance").leaders(south) ==
        "G5");
  CHECK(duel("heavy-foot", "heavy-foot led")
            .roll("flag ...")
            .act("ignore:0 retreat:F4")
            .leaders(north) == "F4");
  Trial game({.south = "heavy-foot G6", .north = "archers G5 led"});
  CHECK(game.declare("G6", "G5").act("evade").miss().act("retreat:H3").leaders(north) == "H3");
}

TEST_CASE("CH-21 a unit stops at a lone leader and takes him up, unless it has one") {
  Trial game({.south = "archers G7, leader H7"});
  CHECK_FALSE(game.can_move("G7", "I7"));
  CHECK(game.move("G7", "H7").unit("H7").partner != PieceId::none);
  CHECK(game.reach("leader-H7") == 0);

  const Trial led({.south = "archers G7 led, leader H7"});
  CHECK_FALSE(led.can_move("G7", "H7"));
  CHECK_FALSE(led.can_move("G7", "I7"));
  Trial flagged = duel("heavy-foot", "leader F4, heavy-foot led").roll("flag ...").act("ignore:0");
  CHECK(flagged.leaders(north) == "F4 G4");
}

TEST_CASE("CH-22 a leader moves 3, through friends but not enemies, and not onto a leader") {
  CHECK(Trial({.south = "leader G7"}).reach("G7") == 3);
  const Trial game({.south = "leader E5, archers F5 led, leader G5"});
  CHECK(game.can_move("E5", "H5"));
  CHECK_FALSE(game.can_move("E5", "F5"));
  CHECK_FALSE(game.can_move("E5", "G5"));
  for (const std::string enemy : {"archers F5", "leader F5"}) {
    const Trial barred({.south = "leader E5", .north = enemy});
    CHECK_FALSE(barred.can_move("E5", "F5"));
    CHECK_FALSE(barred.can_move("E5", "H5"));
  }
}

TEST_CASE("CH-22 a leader detaches only before his unit moves") {
  const Trial game = Trial({.south = "archers G7 led"}).order("G7 leader-G7");
  CHECK(Trial(game).move("leader-G7", "G4").move("G7", "H7").leaders(south) == "G4");
  CHECK(Trial(game).move("G7", "H7").reach("leader-H7") == 0);
}

TEST_CASE("CH-22 a unit that a leader joins may fight, but no longer move") {
  Trial game({.south = "heavy-foot G6, leader G8", .north = "archers G5"});
  game.move("G8", "G6");
  CHECK(game.reach("G6") == 0);
  CHECK(game.attack("G6", "G5").roll("helmet ...").blocks("G5") == 3);
}

}  // namespace
}  // namespace acies::trial
