// The die, and each kind of troops.
#include "tests/rules/cards/trial.hpp"

namespace acies::trial {
namespace {

struct TroopRow {
  std::string troop;
  std::string symbol;
  int blocks, move, range, attack, back;
  bool swords;
  int flag;
  std::string evades;
  std::string momentum;
};

// Elephants copy the 5 dice of the heavy foot that they meet here.
const std::vector<TroopRow> troop_rows{
    {"javelinmen", "light", 4, 2, 2, 2, 2, false, 2, "all", "advance led"},
    {"archers", "light", 4, 2, 3, 2, 2, false, 2, "all", "advance led"},
    {"slingers", "light", 4, 2, 3, 2, 2, false, 2, "all", "advance led"},
    {"auxiliaries", "light", 4, 2, 2, 3, 3, true, 1, "", "advance led"},
    {"warband", "medium", 4, 1, 0, 3, 3, true, 2, "", "advance bonus"},
    {"medium-foot", "medium", 4, 1, 0, 4, 4, true, 1, "", "advance led"},
    {"heavy-foot", "heavy", 4, 1, 0, 5, 5, true, 1, "", "advance led"},
    {"war-machines", "heavy", 2, 1, 6, 2, 2, false, 1, "all", ""},
    {"phalanx", "heavy", 4, 1, 0, 5, 5, true, 1, "", "advance led"},
    {"heavy-archers", "medium", 4, 1, 3, 3, 3, true, 1, "", "advance led"},
    {"camp-guards", "light", 3, 0, 2, 2, 2, false, 1, "", "advance led"},
    {"light-horse", "light", 3, 4, 2, 2, 2, false, 4, "all", "advance extra bonus"},
    {"horse-archers", "light", 3, 4, 3, 2, 2, false, 4, "all", "advance extra bonus"},
    {"medium-horse", "medium", 3, 3, 0, 3, 3, true, 3, "foot heavy", "advance extra bonus"},
    {"heavy-horse", "heavy", 3, 2, 0, 4, 4, true, 2, "foot elephants", "advance extra bonus"},
    {"camels", "medium", 3, 3, 0, 3, 2, true, 3, "foot heavy", "advance bonus"},
    {"elephants", "heavy", 2, 2, 0, 5, 5, true, 1, "", "advance bonus"},
    {"heavy-chariots", "heavy", 2, 2, 0, 4, 3, true, 2, "foot elephants", "advance bonus"},
    {"barbarian-chariots", "light", 3, 3, 0, 2, 2, true, 3, "all", "advance bonus"},
    {"cataphracts", "heavy", 4, 2, 0, 4, 4, true, 2, "", "advance extra bonus"},
};

bool is_foot(const TroopRow& row) { return &row - troop_rows.data() < 11; }

TEST_CASE("CH-4 the die has six faces of equal weight") {
  const Trial game = duel("heavy-foot", "medium-foot");
  const Chance die = game.game().chance();
  std::string faces;
  for (const Outcome& outcome : die.outcomes) {
    faces += std::string(outcome.name) + " ";
    CHECK(outcome.weight == die.outcomes[0].weight);
  }
  CHECK(faces == "light medium heavy helmet flag sword ");
}

TEST_CASE("CH-4 a unit is hit by the face of its own class only") {
  for (const TroopRow& row : troop_rows) {
    for (const std::string face : {"light", "medium", "heavy"}) {
      INFO(row.troop << " " << face);
      CHECK(duel("heavy-foot", row.troop).roll(face + " ...").blocks("G5") ==
            row.blocks - (face == row.symbol ? 1 : 0));
    }
  }
}

TEST_CASE("CH-5 losses leave the dice alone, and the last block takes the unit with it") {
  CHECK(duel("heavy-foot left=1", "medium-foot").dice() == 5);
  CHECK(duel("heavy-foot", "medium-foot").roll("medium medium medium ...").dice() == 4);
  CHECK(duel("heavy-foot", "medium-foot left=1").roll("medium ...").view().pieces.at(2).status ==
        PieceView::Status::lost);
}

TEST_CASE("CH-5 a hex holds one unit and one leader, of one side") {
  const auto loads = [](const std::string& romans, const std::string& britons) {
    return read_scenario(scenario_text({.south = romans, .north = britons})).has_value();
  };
  CHECK(loads("archers G6, leader G6", ""));
  CHECK_FALSE(loads("archers G6, archers G6", ""));
  CHECK_FALSE(loads("archers G6 led, leader G6", ""));
  CHECK_FALSE(loads("archers G6", "leader G6"));
}

TEST_CASE("CH-6 each troop has its move and range") {
  for (const TroopRow& row : troop_rows) {
    INFO(row.troop);
    CHECK(Trial({.south = row.troop + " G6"}).reach("G6") == row.move);
    for (int distance = 1; distance <= 7; ++distance) {
      const std::string hex{static_cast<char>('E' + distance), '5'};
      const Trial game({.south = row.troop + " E5", .north = "heavy-foot " + hex});
      CHECK(game.options("fire", "E5") == (distance >= 2 && distance <= row.range ? hex : ""));
    }
  }
}

TEST_CASE("CH-6 each troop has its dice, swords and retreat") {
  for (const TroopRow& row : troop_rows) {
    INFO(row.troop);
    const std::string worn = row.troop + " left=2";
    CHECK(duel(worn, "heavy-foot").dice() == row.attack);
    CHECK(duel("heavy-foot", worn).miss().dice() == row.back);
    CHECK(duel(worn, "heavy-foot").roll("sword ...").blocks("G5") == (row.swords ? 3 : 4));
    CHECK(duel("heavy-foot", worn).miss().roll("sword ...").blocks("G6") == (row.swords ? 3 : 4));

    Trial flagged = duel("heavy-foot", worn).roll("flag ...");
    if (row.troop == "elephants") flagged.miss();
    CHECK(flagged.options("retreat").back() - '0' == 5 - row.flag);
  }
}

TEST_CASE("CH-6 each troop evades only the attackers in its row") {
  for (const TroopRow& row : troop_rows) {
    for (const TroopRow& attacker : troop_rows) {
      INFO(row.troop << " from " << attacker.troop);
      const bool allowed = row.evades == "all" || row.evades.contains(attacker.troop) ||
                           row.evades.contains(is_foot(attacker) ? "foot" : attacker.symbol);
      Trial game({.south = attacker.troop + " G6", .north = row.troop + " G5"});
      CHECK(game.declare("G6", "G5").can("evade") == allowed);
    }
  }
}

TEST_CASE("CH-6 each troop has its momentum") {
  for (const TroopRow& row : troop_rows) {
    for (const bool led : {false, true}) {
      INFO(row.troop << " led: " << led);
      Trial game = duel(row.troop + (led ? " led" : ""), "archers F4, heavy-foot left=1");
      game.roll("heavy ...");
      REQUIRE(game.can("advance") == row.momentum.contains("advance"));
      if (!game.can("advance")) continue;
      CHECK(game.act("advance").can("move:H5") == row.momentum.contains("extra"));
      CHECK((game.options("attack", "G5") == "F4") == (led || row.momentum.contains("bonus")));
    }
  }
}

TEST_CASE("CH-7 fresh troops roll one more die and may ignore one flag") {
  CHECK(duel("warband", "heavy-foot").dice() == 4);
  CHECK(duel("warband", "heavy-foot").cited("CH-7"));
  CHECK(duel("warband blocks=5 left=4", "heavy-foot").dice() == 4);
  CHECK(duel("warband left=3", "heavy-foot").dice() == 3);
  CHECK(duel("barbarian-chariots", "heavy-foot").dice() == 3);
  for (const std::string troop : {"warband", "barbarian-chariots"}) {
    CHECK(duel("heavy-foot", troop).roll("flag flag ...").options("ignore") == "0 1");
    Trial shot({.south = "archers G7", .north = troop + " G5"});
    CHECK(shot.fire("G7", "G5").roll("flag flag").options("ignore") == "0 1");
  }
  CHECK(duel("heavy-foot", "warband left=3").roll("flag ...").options("ignore").empty());
}

TEST_CASE("CH-7 freshness lasts through one attack, and no further") {
  Trial hurt = duel("heavy-foot", "warband").roll("medium medium flag ...");
  CHECK(hurt.act("ignore:1").dice() == 4);

  CHECK(duel("warband", "heavy-foot").miss().roll("medium flag ...").options("ignore") == "0 1");

  Trial struck(
      {.south = "warband G6", .north = "heavy-foot G5 left=1, archers F4", .held = "strike-first"});
  struck.declare("G6", "G5").act("strike-first").roll("medium ...");
  CHECK(struck.dice() == 4);
  CHECK(struck.roll("heavy ...").act("advance").attack("G5", "F4").dice() == 3);

  Trial twice({.south = "heavy-foot F6, heavy-foot G6", .north = "warband G5"});
  twice.attack("G6", "G5").roll("medium ...").miss();
  CHECK(twice.attack("F6", "G5").miss().dice() == 3);
}

TEST_CASE("CH-8 auxiliaries that move 2 and machines that move may not battle") {
  const Trial foot({.south = "auxiliaries G7", .north = "archers G4"});
  CHECK(Trial(foot).move("G7", "G6").options("fire", "G6") == "G4");
  CHECK(Trial(foot).move("G7", "G5").options("attack", "G5").empty());
  CHECK(Trial(foot).move("G7", "F5").options("fire", "F5").empty());

  const Trial machines({.south = "war-machines G7", .north = "archers G5"});
  CHECK(machines.options("fire", "G7") == "G5");
  CHECK(Trial(machines).move("G7", "H7").options("fire", "H7").empty());
  CHECK(Trial(machines).move("G7", "G6").options("attack", "G6").empty());
}

TEST_CASE("CH-8 a warband goes 2 hexes only to charge, and must then attack") {
  Trial game({.south = "warband G7", .north = "archers G4"});
  CHECK(game.options("move", "G7") == "F6 F7 F8 G5 G6 G8 H5 H7");
  CHECK(game.move("G7", "G5").refusal("done") == "CH-8");
  CHECK(Trial({.south = "warband G6", .north = "archers G4"}).move("G6", "G5").can("done"));
  CHECK(Trial({.south = "warband G7", .north = "leader G4"}).can_move("G7", "G5"));
}

TEST_CASE("CH-8 a charger whose target is gone is let off") {
  Trial game({.south = "warband G7, heavy-foot H5", .north = "archers G4 left=1"});
  game.move("G7", "G5").attack("H5", "G4").roll("light ...").end_turn();
  CHECK(game.view().active == north);
}

TEST_CASE("CH-9 chariots ignore one sword of each close-combat roll") {
  CHECK(duel("heavy-foot", "heavy-chariots").roll("sword sword ...").blocks("G5") == 1);
  CHECK(duel("heavy-foot", "barbarian-chariots").roll("sword ...").blocks("G5") == 3);
  CHECK(duel("heavy-chariots", "heavy-foot").miss().roll("sword ...").blocks("G6") == 2);
}

TEST_CASE("CH-9 camels ignore one medium from horses, even when they evade") {
  CHECK(duel("medium-horse", "camels").roll("medium medium ...").blocks("G5") == 2);
  CHECK(duel("heavy-chariots", "camels").roll("medium ...").blocks("G5") == 3);
  CHECK(duel("camels", "medium-horse").miss().roll("medium ...").blocks("G6") == 3);
  for (const std::string troop : {"heavy-foot", "camels", "elephants"}) {
    CHECK(duel(troop, "camels").roll("medium ...").blocks("G5") == 2);
  }
  Trial evading({.south = "heavy-horse G6", .north = "camels G5"});
  CHECK(evading.declare("G6", "G5").act("evade").roll("medium ...").blocks("G5") == 3);
  Trial shot({.south = "horse-archers G7", .north = "camels G5"});
  CHECK(shot.fire("G7", "G5").roll("medium ...").blocks("G5") == 2);
}

TEST_CASE("CH-9 horses run one hex further for each flag from camels or elephants") {
  for (const std::string beast : {"camels", "elephants"}) {
    CHECK(duel(beast, "heavy-horse").roll("flag ...").options("retreat") == "E2 F2 G2 H2");
    CHECK(duel(beast, "heavy-chariots").roll("flag ...").options("retreat") == "E2 F2 G2 H2");
    CHECK(duel(beast, "heavy-foot").roll("flag ...").options("retreat") == "F4 G4");
    CHECK(duel(beast, "heavy-horse").roll("flag flag ...").act("retreat:G1").blocks("G1") == 1);
  }
  CHECK(duel("elephants", "camels").roll("flag ...").options("retreat") == "E2 F2 G2 H2");
}

}  // namespace
}  // namespace acies::trial
