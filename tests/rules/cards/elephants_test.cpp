// Elephants: their dice, their hides, and the harm that they do in retreat.
#include "tests/rules/cards/trial.hpp"

namespace acies::trial {
namespace {

/// Northern elephants in G5 have taken `flags` from heavy foot, and rampage.
Trial stampede(const std::string& flags, const std::string& romans = "",
               const std::string& britons = "", const std::string& ground = "") {
  return duel(romans + ",heavy-foot", britons + ",elephants", ground).roll(flags + " ...");
}

Trial after_rampage(Trial game) {
  while (game.due().starts_with("CH-47")) game.miss();
  return game;
}

TEST_CASE("CH-44 elephants copy their opponent's attacking dice") {
  for (const auto& [troop, dice] : {std::pair{"archers", 2},
                                    {"auxiliaries", 3},
                                    {"medium-foot", 4},
                                    {"heavy-foot", 5},
                                    {"war-machines", 2},
                                    {"heavy-horse", 4},
                                    {"barbarian-chariots", 2},
                                    {"elephants", 3},
                                    {"warband", 3},
                                    {"camels", 3},
                                    {"heavy-chariots", 3}}) {
    INFO(std::string(troop));
    CHECK(duel("elephants", troop).dice() == dice);
    CHECK(duel(troop, "elephants").miss().dice() == dice);
  }
  CHECK(duel("elephants", "leader").dice() == 1);
}

TEST_CASE("CH-44 terrain and their own card then apply, but not the opponent's card") {
  CHECK(duel("elephants", "heavy-foot", "hill G5").dice() == 2);
  Trial game({.south = "elephants G6", .north = "medium-foot G5", .card = "charge"});
  CHECK(game.attack("G6", "G5").dice() == 5);
  Trial pressed({.south = "medium-foot G6", .north = "elephants G5", .card = "press"});
  CHECK(pressed.attack("G6", "G5").miss().dice() == 4);
}

TEST_CASE("CH-45 swords that hit are rolled again, and it all adds up") {
  const Trial game = duel("elephants", "archers blocks=6").roll("sword sword sword flag light");
  CHECK(game.blocks("G5") == 2);
  CHECK(game.options("retreat") == "F3 G3 H3");
  CHECK(duel("archers", "elephants").miss().roll("sword flag light").blocks("G6") == 2);
}

TEST_CASE("CH-45 the earliest swords are ignored, and those that do not hit are not rolled again") {
  CHECK(duel("elephants", "barbarian-chariots").roll("sword heavy").blocks("G5") == 3);
  CHECK(duel("elephants", "barbarian-chariots").roll("sword sword sword heavy").blocks("G5") == 1);
  CHECK(duel("elephants", "elephants").roll("sword sword sword").blocks("G5") == 2);
  CHECK(duel("elephants", "leader").roll("sword").leaders(north) == "G5");
  CHECK(stampede("flag").roll("sword sword").blocks("G6") == 4);
  Trial game({.south = "elephants G6", .north = "archers G5"});
  CHECK(game.declare("G6", "G5").act("evade").roll("sword sword").blocks("G5") == 4);
}

TEST_CASE("CH-46 elephants ignore all swords, and one heavy and one flag from horses") {
  CHECK(duel("heavy-foot", "elephants").roll("sword sword sword sword heavy").blocks("G5") == 1);
  for (const std::string horse : {"heavy-horse", "heavy-chariots"}) {
    Trial game = duel(horse, "elephants").roll("heavy heavy flag flag");
    CHECK(game.blocks("G5") == 1);
    CHECK(game.options("ignore") == "0 1");
  }
  CHECK(duel("elephants", "heavy-horse").miss().roll("heavy ...").blocks("G6") == 2);

  Trial shot({.south = "horse-archers G7", .north = "elephants G5"});
  for (Trial game : {duel("camels", "elephants"), shot.fire("G7", "G5")}) {
    CHECK(game.roll("heavy flag ...").blocks("G5") == 1);
    CHECK(game.options("ignore").empty());
  }
}

TEST_CASE("CH-47 a rampage rolls 2 dice at each neighbour, clockwise from the north-east") {
  Trial game =
      stampede("flag flag", "archers F6, archers F5", "archers F4, archers G4, archers H5");
  for (const std::string hex : {"G4", "H5", "G6", "F6", "F5", "F4"}) {
    CHECK(game.due() == "CH-47 " + hex);
    CHECK(game.roll("light heavy").blocks(hex) <= 3);
  }
  CHECK_FALSE(game.due().starts_with("CH-47"));
}

TEST_CASE("CH-47 only symbols hurt, and there is no rampage without a retreat") {
  Trial game = stampede("flag", "", "leader F5, archers H5");
  CHECK(game.roll("helmet sword").blocks("H5") == 4);
  CHECK(game.roll("flag flag").blocks("G6") == 4);
  CHECK(game.roll("helmet flag").banners(south) == 1);
  CHECK(duel("heavy-horse", "elephants").roll("flag ...").act("ignore:1").due() == "CH-31 G6");
}

TEST_CASE("CH-47 checks follow each roll, and leaders evade after the last") {
  Trial game = stampede("flag", "archers F6", "leader G4, archers H5 left=1 led");
  CHECK(game.miss().due() == "CH-47 H5");
  CHECK(game.roll("light ...").due() == "CH-39 H5");
  CHECK(game.miss().due() == "CH-47 G6");
  CHECK(game.miss().leaders(north) == "G4 H5");
  game.miss();
  for (int leader = 0; leader < 2; ++leader)
    game.act(game.can("retreat:F2") ? "retreat:F2" : "retreat:I2");
  CHECK(game.leaders(north) == "F2 I2");
  CHECK(game.options("retreat") == "F4 G4");
}

TEST_CASE("CH-47 an attacker that the rampage destroys does not advance") {
  Trial game = duel("heavy-foot left=1", "elephants").roll("flag ...").roll("heavy ...");
  CHECK(game.act("retreat:F4").game().at_turn_start());
  CHECK(game.banners(north) == 1);
}

TEST_CASE("CH-48 units in the way lose a block for each hex owed, and the elephants none") {
  const Trial game = after_rampage(stampede("flag flag", "archers F4", "archers G4"));
  CHECK(game.blocks("F4") == 2);
  CHECK(game.blocks("G4") == 2);
  CHECK(game.blocks("G5") == 2);
  CHECK(game.due() == "CH-31 G6");
  CHECK(game.cited("CH-48"));
}

TEST_CASE("CH-48 the elephants go as far as they can first") {
  CHECK(after_rampage(stampede("flag", "", "archers F4")).blocks("G4") == 2);
  const Trial game =
      after_rampage(stampede("flag flag flag", "leader H3", "archers G3", "water F4"));
  CHECK(game.blocks("G4") == 2);
  CHECK(game.blocks("G3") == 2);
  CHECK(game.banners(north) == 1);
}

TEST_CASE("CH-48 one piece is enough, and the elephants do not follow through") {
  const Trial game = after_rampage(stampede("flag flag", "", "archers F4 left=1", "water G4"));
  CHECK(game.blocks("F4") == 0);
  CHECK(game.blocks("G5") == 2);
  CHECK(game.banners(south) == 1);
}

TEST_CASE("CH-48 terrain or the edge alone costs the elephants blocks") {
  CHECK(after_rampage(stampede("flag", "", "", "water F4 G4")).blocks("G5") == 1);
  Trial edge({.south = "heavy-foot G2", .north = "elephants G1"});
  CHECK(edge.attack("G2", "G1").roll("flag ...").miss().blocks("G1") == 1);
}

TEST_CASE("CH-48 they would rather trample than lose blocks, but only where they could go") {
  const Trial choice = after_rampage(stampede("flag flag", "", "archers H3", "water F3 G3"));
  CHECK(choice.blocks("G4") == 2);
  CHECK(choice.blocks("H3") == 3);

  Trial cliff({.south = "heavy-foot G6",
               .north = "elephants G5, archers F4",
               .ground = "water G4",
               .edges = "cliff_sides = ['G5/F4']",
               .rules = "cliffs = true"});
  cliff = after_rampage(cliff.attack("G6", "G5").roll("flag ..."));
  CHECK(cliff.blocks("F4") == 4);
  CHECK(cliff.blocks("G5") == 1);

  Trial led = duel("heavy-foot", "leader F3, elephants led", "water G4 G3");
  led.roll("flag flag ...").miss();
  CHECK(led.blocks("F4") == 1);
  CHECK(led.leaders(north) == "F3 F4");
}

}  // namespace
}  // namespace acies::trial
