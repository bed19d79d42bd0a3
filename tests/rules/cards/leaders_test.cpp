// Leader checks, and leaders on the run.
#include "tests/rules/cards/trial.hpp"

namespace acies::trial {
namespace {

/// A lone northern leader in G5 has survived an attack, and must evade.
Trial fleeing(const std::string& romans = "", const std::string& britons = "",
              const std::string& ground = "") {
  return duel(romans + ",heavy-foot", britons + ",leader", ground).miss();
}

TEST_CASE("CH-39 with his unit alive, two helmets of two dice kill a leader") {
  const Trial game = duel("heavy-foot", "heavy-foot led").roll("heavy ...");
  CHECK(game.due() == "CH-39 G5");
  CHECK(Trial(game).roll("helmet sword").leaders(north) == "G5");
  CHECK(Trial(game).roll("helmet helmet").banners(south) == 1);
  CHECK(duel("heavy-foot", "heavy-foot led").miss().due() == "CH-31 G6");
}

TEST_CASE("CH-39 with his unit gone, one helmet kills him, and otherwise he evades") {
  const Trial game = duel("heavy-foot", "heavy-foot left=1 led").roll("heavy ...");
  CHECK(Trial(game).roll("helmet").banners(south) == 2);
  CHECK(Trial(game).roll("sword").can("retreat:F4"));
}

TEST_CASE("CH-39 a loss from any cause brings a check") {
  Trial shot({.south = "archers G7", .north = "heavy-foot G5 led"});
  CHECK(shot.fire("G7", "G5").roll("heavy ...").due() == "CH-39 G5");
  CHECK(duel("heavy-foot led", "archers").miss().roll("heavy ...").due() == "CH-39 G6");
  CHECK(duel("heavy-foot", "heavy-foot led", "water F4 G4")
            .roll("flag flag ...")
            .act("ignore:1")
            .due() == "CH-39 G5");
  Trial wading({.south = "heavy-foot G7 led", .ground = "marsh G6"});
  CHECK(wading.move("G7", "G6").roll("heavy").due() == "CH-39 G6");
}

TEST_CASE("CH-40 a roll and its retreat bring one check, at the first loss") {
  Trial game = duel("heavy-foot", "archers left=2 led", "water F4 G3, marsh G4, steep H3");
  game.roll("light flag flag ...").roll("helmet flag").act("ignore:1");
  CHECK(game.due() == "CH-51 G4");
  CHECK(game.miss().banners(south) == 2);  // The unit is lost, and he is cut off.

  Trial free = duel("heavy-foot", "archers G3, archers H3, archers left=2 led", "water F4");
  free.roll("light flag flag ...").miss().act("ignore:1");
  CHECK(free.dice() == 0);
  CHECK(free.leaders(north) == "G4");
  CHECK(free.can("retreat:H3"));

  Trial late = duel("heavy-foot", "archers left=2 led", "water F4 G4").roll("flag flag ...");
  CHECK(late.act("ignore:1").dice() == 1);
}

TEST_CASE("CH-40 a marsh entered in a retreat or an evade belongs to the same roll") {
  Trial game = duel("heavy-foot", "heavy-foot led", "water F4, marsh G4");
  game.roll("heavy flag ...").miss().act("ignore:0").roll("heavy");
  CHECK(game.blocks("G4") == 2);
  CHECK(game.can("advance"));

  Trial dodge({.south = "heavy-foot G6", .north = "archers G5 led", .ground = "marsh F4 G4"});
  dodge.declare("G6", "G5").act("evade").roll("light ...").miss().act("retreat:G3").roll("light");
  CHECK(dodge.blocks("G3") == 2);
}

TEST_CASE("CH-40 each new roll, and a marsh entered by choice, brings a new check") {
  Trial game({.south = "heavy-foot F6, heavy-foot G6", .north = "heavy-foot G5 led"});
  game.attack("G6", "G5").roll("heavy ...").miss().miss();
  CHECK(game.attack("F6", "G5").roll("heavy ...").due() == "CH-39 G5");

  Trial wading({.south = "heavy-foot G6 led",
                .north = "archers G5 left=1",
                .ground = "marsh G5",
                .held = "strike-first"});
  wading.declare("G6", "G5").act("strike-first").roll("heavy ...").miss().roll("light ...");
  CHECK(wading.act("advance").roll("heavy").due() == "CH-39 G5");
}

TEST_CASE("CH-40 a rampage and its trampling are one roll of their own") {
  Trial game = duel("heavy-foot", "heavy-foot F4 led, elephants", "water G4").roll("flag ...");
  game.miss().roll("heavy ...");
  CHECK(game.due() == "CH-39 F4");
  CHECK(game.miss().blocks("F4") == 2);
  CHECK(game.due() == "CH-31 G6");

  Trial rider = duel("heavy-foot", "elephants blocks=3 led", "water F4 G4");
  rider.roll("heavy flag ...").miss().miss();
  CHECK(rider.blocks("G5") == 1);
  CHECK(rider.due() == "CH-31 G6");  // Blocks lost in their own retreat belong to the attack.
}

TEST_CASE("CH-41 a leader evades 1 to 3 rear hexes, through any ground that he can enter") {
  const std::string everywhere = "E2 F2 F3 F4 G2 G3 G4 H2 H3";
  CHECK(fleeing().options("retreat") == everywhere);
  CHECK(fleeing().game().to_act() == north);
  CHECK(fleeing("", "", "forest F4 G4, broken F3 G3 H3").options("retreat") == everywhere);
  CHECK(fleeing("", "", "water F4").options("retreat") == "F2 G2 G3 G4 H2 H3");
}

TEST_CASE("CH-41 he ends alone or with a leaderless friend") {
  Trial game = fleeing("archers F4", "archers G4 led, leader G3, archers H3");
  CHECK(game.options("retreat") == "E2 F2 F3 G2 H2 H3");
  CHECK(game.act("retreat:H3").unit("H3").partner != PieceId::none);
}

TEST_CASE("CH-41 he may leave over his baseline for no banner, and dies if he has no path") {
  Trial game({.south = "heavy-foot G4", .north = "leader G3"});
  game.attack("G4", "G3").miss().act("retreat:off");
  CHECK(game.leaders(north).empty());
  CHECK(game.banners(south) == 0);
  CHECK_FALSE(Trial({.south = "heavy-foot G5", .north = "leader G4"})
                  .attack("G5", "G4")
                  .miss()
                  .can("retreat:off"));
  CHECK(fleeing("", "", "water F4 G4").banners(south) == 1);
}

TEST_CASE("CH-41 of two paths to a hex he takes the safer") {
  CHECK(fleeing("heavy-foot F4").act("retreat:G3").leaders(north) == "G3");
  CHECK(fleeing("", "", "marsh G4").act("retreat:G3").leaders(north) == "G3");
  CHECK(fleeing("heavy-foot F4, archers G4").act("retreat:G3").dice() == 2);
}

TEST_CASE("CH-42 each enemy unit on his path rolls its attacking dice, and a helmet kills") {
  for (const auto& [troop, dice] :
       {std::pair{"heavy-chariots", 4}, {"warband", 4}, {"warband left=3", 3}, {"elephants", 1}}) {
    Trial game = fleeing(std::string(troop) + " F4").act("retreat:F3");
    CHECK(game.due().starts_with("CH-42"));
    CHECK(game.dice() == dice);
    CHECK(Trial(game).roll("helmet ...").banners(south) == 1);
    CHECK(game.roll("sword ...").leaders(north) == "F3");
  }
  Trial gauntlet = fleeing("archers F4, heavy-foot F3").act("retreat:E2");
  CHECK(gauntlet.roll("flag flag").dice() == 5);
  CHECK(gauntlet.miss().leaders(north) == "E2");
}

TEST_CASE("CH-42 terrain and cards leave those dice alone, and a lone leader rolls none") {
  Trial game({.south = "heavy-foot G6, heavy-foot F4",
              .north = "archers G5 left=1 led",
              .ground = "forest F4",
              .card = "press"});
  CHECK(game.attack("G6", "G5").roll("light ...").miss().act("retreat:F3").dice() == 5);
  CHECK(fleeing("leader F4").act("retreat:F3").leaders(north) == "F3");
}

TEST_CASE("CH-43 a leader neither battles nor helps fire") {
  CHECK(Trial({.south = "leader G6", .north = "archers G5"}).options("attack", "G6").empty());
  CHECK(fleeing().act("retreat:F4").game().at_turn_start());
  Trial game({.south = "archers G7 led", .north = "archers G5"});
  CHECK(game.fire("G7", "G5").roll("helmet helmet").blocks("G5") == 4);
}

}  // namespace
}  // namespace acies::trial
