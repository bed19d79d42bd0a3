// What each kind of ground does to moves, dice and sight.
#include "tests/rules/cards/trial.hpp"

namespace acies::trial {
namespace {

/// "closed", "halts" or "free", for a piece in E5 that tries to go through F5.
std::string going(const std::string& piece, const std::string& terrain) {
  const Trial game({.south = piece + " E5", .ground = terrain + " F5", .card = "four-centre"});
  if (!game.can_move("E5", "F5")) return "closed";
  return game.can_move("E5", "G5") ? "free" : "halts";
}

/// The dice of archers in E5 at H5, or 0 if they cannot shoot.
int shot_dice(const std::string& ground) {
  Trial game({.south = "archers E5", .north = "heavy-foot H5", .ground = ground});
  return game.options("fire", "E5").empty() ? 0 : game.fire("E5", "H5").dice();
}

bool fights_on_entry(const std::string& troop, const std::string& terrain) {
  Trial game({.south = troop + " G7", .north = "archers G5", .ground = terrain + " G6"});
  game.move("G7", "G6");
  if (game.dice() > 0) game.miss();
  return game.options("attack", "G6") == "G5";
}

struct Row {
  std::string terrain, foot, mounted_or_leader;
  bool machines;
  int cap, fire_into, fire_out;
  bool obstructs;
};

const std::vector<Row> rows{
    {"open", "free", "free", true, 5, 2, 2, false},
    {"forest", "halts", "halts", true, 2, 1, 2, true},
    {"ford", "halts", "halts", true, 2, 2, 1, false},
    {"marsh", "halts", "halts", false, 2, 2, 1, false},
    {"broken", "free", "halts", false, 2, 2, 2, false},
    {"rampart", "free", "free", true, 5, 2, 2, false},
};

TEST_CASE("CH-49 each terrain has its row") {
  for (const Row& row : rows) {
    INFO(row.terrain);
    CHECK(going("archers", row.terrain) == row.foot);
    CHECK(going("heavy-horse", row.terrain) == row.mounted_or_leader);
    CHECK(going("elephants", row.terrain) == row.mounted_or_leader);
    CHECK((going("war-machines", row.terrain) != "closed") == row.machines);
    const Trial leader({.south = "leader E5", .ground = row.terrain + " F5"});
    CHECK(leader.can_move("E5", "F5"));
    CHECK(leader.can_move("E5", "H5") == (row.mounted_or_leader == "free"));
    for (const std::string hex : {" G5", " G6"}) {
      CHECK(duel("heavy-foot", "heavy-foot", row.terrain + hex).dice() == row.cap);
      CHECK(duel("heavy-foot", "heavy-foot", row.terrain + hex).miss().dice() == row.cap);
    }
    CHECK(shot_dice(row.terrain + " H5") == row.fire_into);
    CHECK(shot_dice(row.terrain + " E5") == row.fire_out);
    CHECK((shot_dice(row.terrain + " G5") == 0) == row.obstructs);
  }
}

TEST_CASE("CH-49 hills and camps are free, and water and steep hills closed") {
  for (const std::string piece : {"archers", "heavy-horse", "leader"}) {
    CHECK(going(piece, "hill") == "free");
    CHECK(going(piece, "camp") == "free");
    CHECK(going(piece, "water") == "closed");
    CHECK(going(piece, "steep") == "closed");
  }
  CHECK(shot_dice("water G5") == 2);
  CHECK(shot_dice("steep G5") == 0);
  CHECK(shot_dice("camp G5") == 0);
  CHECK(shot_dice("camp E5") == 1);
  CHECK(shot_dice("camp H5") == 2);
  CHECK(duel("heavy-foot", "heavy-foot", "camp G5").dice() == 5);
  CHECK(duel("heavy-foot", "heavy-foot", "camp G5").miss().dice() == 4);
}

TEST_CASE("CH-49 only forest and broken ground keep a unit that enters from battle") {
  for (const std::string troop :
       {"archers", "auxiliaries", "warband", "heavy-foot", "light-horse", "elephants"}) {
    INFO(troop);
    const bool mounted = troop == "light-horse" || troop == "elephants";
    CHECK(fights_on_entry(troop, "forest") == (!mounted && troop != "heavy-foot"));
    CHECK(fights_on_entry(troop, "broken") == !mounted);
    for (const std::string terrain : {"open", "hill", "ford", "marsh", "camp", "rampart"}) {
      CHECK(fights_on_entry(troop, terrain));
    }
  }
  Trial riders({.south = "horse-archers G7", .north = "archers G4", .ground = "forest G6"});
  CHECK(riders.move("G7", "G6").options("fire", "G6").empty());
}

TEST_CASE("CH-49 a stop forfeits the second move of Shoot and run") {
  const Trial game({.south = "archers G7", .ground = "forest G6 G7", .card = "shoot-and-run"});
  CHECK(Trial(game).move("G7", "G6").reach("G6") == 0);
  CHECK(Trial(game).move("G7", "H7").reach("H7") == 2);
}

TEST_CASE("CH-50 a hill caps the dice both ways") {
  CHECK(duel("heavy-foot", "archers", "hill G5").dice() == 2);
  for (const std::string ground : {"hill G6", "hill G5 G6"}) {
    CHECK(duel("heavy-foot", "archers", ground).dice() == 3);
    CHECK(duel("heavy-horse", "archers", ground).dice() == 2);
  }
  CHECK(duel("heavy-foot", "heavy-foot", "hill G6").miss().dice() == 2);
  CHECK(shot_dice("hill H5") == 2);
  CHECK(shot_dice("hill E5") == 2);
}

TEST_CASE("CH-50 a hill obstructs, unless the shot stays on that one hill") {
  CHECK(shot_dice("hill G5") == 0);
  CHECK(shot_dice("hill E5 F5 G5") == 0);
  CHECK(shot_dice("hill F5 G5 H5") == 0);
  CHECK(shot_dice("hill E5 F5 H5") == 0);
  CHECK(shot_dice("hill E5 H5") == 2);
  CHECK(shot_dice("hill E5 F5 G5 H5") == 2);
  CHECK(shot_dice("hill E5 F5 F4 G4 H5") == 2);
}

TEST_CASE("CH-51 a marsh takes a block on the symbol, and a lone leader on a helmet") {
  const auto wade = [](const std::string& piece, const std::string& face) {
    return Trial({.south = piece + " G7", .ground = "marsh G6"}).move("G7", "G6").roll(face);
  };
  CHECK(wade("warband", "medium").blocks("G6") == 3);
  for (const std::string face : {"light", "sword", "flag", "helmet"}) {
    CHECK(wade("warband led", face).blocks("G6") == 4);
    CHECK(wade("warband led", face).game().at_turn_start());
  }
  CHECK(wade("warband left=1", "medium").banners(north) == 1);
  CHECK(wade("leader", "helmet").banners(north) == 1);
  CHECK(wade("leader", "sword").leaders(south) == "G6");
}

TEST_CASE("CH-51 every marsh hex of a retreat is rolled for, before its losses") {
  Trial game = duel("heavy-foot", "heavy-foot", "marsh G4 H3, water F4 G3 G2 H2");
  game.roll("flag flag flag ...");
  CHECK(game.due() == "CH-51 G4");
  CHECK(game.roll("heavy").due() == "CH-51 H3");
  CHECK(game.blocks("H3") == 3);
  CHECK(game.miss().blocks("H3") == 2);
}

TEST_CASE("CH-51 a leader who evades into a marsh rolls, even if a unit is there") {
  for (const std::string britons : {"leader", "archers F4, leader"}) {
    Trial game = duel("heavy-foot", britons, "marsh F4").miss().act("retreat:F4");
    CHECK(game.roll("helmet").banners(south) == 1);
  }
}

TEST_CASE("CH-51 a move that starts in a marsh is one hex") {
  for (const std::string piece : {"light-horse", "leader"}) {
    CHECK(Trial({.south = piece + " G7", .ground = "marsh G7"}).reach("G7") == 1);
  }
  CHECK(Trial({.south = "warband G7", .north = "archers G4", .ground = "marsh G7"}).reach("G7") ==
        1);
}

TEST_CASE("CH-52 a camp shields foot from a sword and a flag, and mounted from nothing") {
  Trial game = duel("heavy-foot", "heavy-foot", "camp G5").roll("sword sword flag flag ...");
  CHECK(game.blocks("G5") == 3);
  CHECK(game.options("ignore") == "0 1");

  Trial horse = duel("heavy-foot", "heavy-horse", "camp G5").roll("sword flag ...");
  CHECK(horse.blocks("G5") == 2);
  CHECK(horse.options("ignore").empty());

  Trial shot({.south = "archers G3", .north = "heavy-foot G5", .ground = "camp G5"});
  CHECK(shot.fire("G3", "G5").roll("flag flag").options("ignore") == "0 1");
}

TEST_CASE("CH-52 a rampart shields only across its sides, or at their corners") {
  const auto against = [](const std::string& attacker) {
    return Trial({.south = attacker,
                  .north = "heavy-foot G5",
                  .ground = "rampart G5",
                  .edges = "rampart_sides = ['G5/G6']"});
  };
  const Trial front = against("heavy-foot G6").attack("G6", "G5").roll("sword flag ...");
  CHECK(front.blocks("G5") == 4);
  CHECK(front.can("ignore:1"));
  const Trial flank = against("heavy-foot F6").attack("F6", "G5").roll("sword flag ...");
  CHECK(flank.blocks("G5") == 3);
  CHECK_FALSE(flank.can("ignore:1"));
  for (const std::string hex : {"H7", "G7", "H6", "F7", "G3"}) {
    INFO(hex);
    CHECK(against("archers " + hex).fire(hex, "G5").roll("flag ...").can("ignore:1") ==
          (hex != "F7" && hex != "G3"));
  }
}

TEST_CASE("CH-52 an attacker is not shielded from a battle back or Strike first") {
  for (const std::string terrain : {"camp", "rampart"}) {
    Trial game({.south = "heavy-foot G6",
                .north = "heavy-foot G5",
                .ground = terrain + " G6",
                .edges = terrain == "camp" ? "" : "rampart_sides = ['G6/G5']",
                .held = "strike-first"});
    game.declare("G6", "G5");
    for (Trial reply : {Trial(game).act("strike-first"), Trial(game).act("stand").miss()}) {
      CHECK(reply.roll("sword flag ...").blocks("G6") == 3);
      CHECK(reply.options("retreat") == "G7 H7");
    }
  }
}

}  // namespace
}  // namespace acies::trial
