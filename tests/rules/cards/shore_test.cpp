// The landing's sea, beach and cliffs, with each switch on and off.
#include "tests/rules/cards/trial.hpp"

namespace acies::trial {
namespace {

Trial romans(const std::string& own, const std::string& enemy = "", const std::string& off = "",
             const std::string& card = "four-centre") {
  return Trial({.south = own, .north = enemy, .card = card, .landing = true, .off = off});
}

Trial britons(const std::string& own, const std::string& enemy = "", const std::string& off = "",
              const std::string& card = "four-centre") {
  return Trial(
      {.south = enemy, .north = own, .card = card, .active = north, .landing = true, .off = off});
}

TEST_CASE("BR-9 no British piece enters coastline or sea") {
  for (const std::string piece : {"horsemen", "javelinmen", "leader"}) {
    const std::string moves = britons(piece + " G5").options("move", "G5");
    CHECK(moves.contains("G4"));
    CHECK(moves.find_first_of("6789") == std::string::npos);
    CHECK(britons(piece + " G5", "", "coast").can_move("G5", "G6"));
    CHECK_FALSE(britons(piece + " G5", "", "coast").can_move("G5", "G7"));
  }
}

TEST_CASE("BR-9 Britons fight into coastline, but cannot follow up there") {
  CHECK(britons("slingers G4", "heavy-foot G6").options("fire", "G4") == "G6");
  CHECK(romans("heavy-foot G6", "warband G5").attack("G6", "G5").miss().due() == "CH-31 G6");
  const std::string beach = "heavy-foot G6 left=1, heavy-foot F6";
  CHECK(britons("warband G5", beach).attack("G5", "G6").roll("heavy ...").game().at_turn_start());
  CHECK(britons("warband G5", beach, "coast").attack("G5", "G6").roll("heavy ...").can("advance"));
}

TEST_CASE("BR-10 the surf caps both sides at 3 dice, before card dice") {
  Trial game = romans("heavy-foot G6", "warband G5").attack("G6", "G5");
  CHECK(game.dice() == 3);
  CHECK(game.cited("BR-10"));
  CHECK(game.miss().dice() == 3);
  CHECK(romans("heavy-foot G6", "warband G5", "", "press").attack("G6", "G5").dice() == 5);
  CHECK(romans("heavy-foot G6", "warband G5", "coast").attack("G6", "G5").dice() == 5);
}

TEST_CASE("BR-11 from the beach the only way is inland, and no order leads back") {
  CHECK(romans("heavy-foot G6").options("move", "G6") == "G5 H5");
  CHECK(romans("archers G6").options("move", "G6") == "F4 F5 G4 G5 H4 H5 I5");
  CHECK(romans("heavy-foot G5").options("move", "G5") == "F4 F5 G4 H5");
  CHECK(romans("heavy-foot G6", "", "coast").options("move", "G6") == "F6 G5 H5 H6");
}

TEST_CASE("BR-11 a retreat or an evade may lead back to the beach") {
  CHECK(britons("warband G4", "heavy-foot G5")
            .attack("G4", "G5")
            .roll("flag ...")
            .options("retreat") == "F6 G6");
  CHECK(britons("warband G4", "archers G5")
            .declare("G4", "G5")
            .act("evade")
            .miss()
            .options("retreat") == "F6 G6");
}

TEST_CASE("BR-12 a landing is a whole move, into a vacant hex, and the unit may attack") {
  CHECK(romans("heavy-foot G7").options("move", "G7") == "F6 G6");
  CHECK(romans("heavy-foot G7", "", "", "at-the-run").options("move", "G7") == "F6 G6");
  CHECK(romans("heavy-foot G7, archers F6").options("move", "G7") == "G6");
  CHECK_FALSE(romans("archers G7").can_move("G7", "G5"));
  CHECK_FALSE(romans("archers G8").can_move("G8", "G6"));
  CHECK_FALSE(romans("catapults G7").can_move("G7", "G6"));
  CHECK(romans("heavy-foot G7", "warband G5").move("G7", "G6").options("attack", "G6") == "G5");
  CHECK(romans("heavy-foot G7, Caesar G6").move("G7", "G6").unit("G6").partner != PieceId::none);
  CHECK(romans("heavy-foot G7", "", "coast", "at-the-run").options("move", "G7") == "F6 G6");
}

TEST_CASE("BR-12 a landing forfeits the second move of Shoot and run") {
  Trial game = romans("archers G7", "", "marian_deck", "shoot-and-run");
  CHECK(game.move("G7", "G6").reach("G6") == 0);
}

TEST_CASE("BR-13 transports only land, and warships sail 2 hexes") {
  CHECK(romans("heavy-foot G8").reach("G8") == 0);
  for (const std::string troop : {"archers", "catapults"}) {
    CHECK(romans(troop + " G9").options("move", "G9") == "E8 E9 F7 F8 F9 G7 G8 H7 H8 H9 I9");
  }
  const Trial dry({.south = "archers G6, leader F6", .ground = "sea G7 H7"});
  CHECK_FALSE(dry.can_move("G6", "G7"));
  CHECK_FALSE(dry.can_move("F6", "G7"));
}

TEST_CASE("BR-13 nobody fights hand to hand at sea, and passengers do not shoot") {
  CHECK(romans("heavy-foot G7", "warband G6", "coast").options("attack", "G7").empty());
  const Trial game = britons("chariots G6", "heavy-foot G7", "coast");
  CHECK(game.options("attack", "G6").empty());
  CHECK(game.options("skirmish", "G6").empty());
  CHECK(romans("slingers G7", "warband G5").options("fire", "G7").empty());
}

TEST_CASE("BR-14 nobody retreats or evades into the sea, even from the sea") {
  CHECK(britons("warband G5", "heavy-foot G6").attack("G5", "G6").roll("flag ...").blocks("G6") ==
        3);
  CHECK_FALSE(britons("warband G5", "archers G6").declare("G5", "G6").can("evade"));
  CHECK(britons("warband G4", "archers G5")
            .attack("G4", "G5")
            .roll("flag ...")
            .act("retreat:G6")
            .blocks("G6") == 3);
  CHECK(britons("slingers G5", "heavy-foot G7").fire("G5", "G7").roll("flag flag").blocks("G7") ==
        2);
}

TEST_CASE("BR-15 at sea, Britons may shoot at heavy foot only") {
  CHECK(britons("slingers G5", "heavy-foot G7").options("fire", "G5") == "G7");
  for (const std::string piece : {"archers", "catapults", "Caesar"}) {
    CHECK(britons("slingers G5", piece + " G7").options("fire", "G5").empty());
  }
  CHECK(britons("slingers G4", "archers G6, Caesar F6").options("fire", "G4") == "F6 G6");
}

TEST_CASE("BR-15 Caesar takes no check at sea, and evades if his unit is lost") {
  const auto hit = [](const std::string& unit) {
    return britons("slingers G5", unit + " G7 Caesar").fire("G5", "G7").roll("heavy ...");
  };
  CHECK(hit("heavy-foot").game().at_turn_start());
  CHECK(hit("heavy-foot left=1").options("retreat") == "F8 F9 G8 G9 H9 off");
  CHECK(britons("slingers G4", "heavy-foot G6 Caesar").fire("G4", "G6").roll("heavy ...").due() ==
        "CH-39 G6");
}

TEST_CASE("BR-16 alone, Caesar takes sea and coastline as clear") {
  CHECK(romans("Caesar G9").can_move("G9", "G5"));
  CHECK(romans("Caesar G6").can_move("G6", "K6"));
  CHECK(romans("Caesar G5").can_move("G5", "G9"));
  CHECK(britons("warband G4", "Caesar G5").attack("G4", "G5").miss().can("retreat:G8"));
  CHECK(romans("heavy-foot G7 Caesar").options("move", "G7") == "F6 G6");
  CHECK(romans("leader G8").can_move("G8", "G5"));
}

TEST_CASE("BR-17 no kind of move crosses a cliff side") {
  const auto on_left = [](const std::string& own, const std::string& off) {
    return romans(own, "", off, "four-left");
  };
  CHECK(on_left("heavy-foot C6", "").options("move", "C6") == "D5");
  CHECK(on_left("heavy-foot C6", "cliffs").options("move", "C6") == "C5 D5");
  CHECK_FALSE(on_left("Caesar A6", "").can_move("A6", "A5"));

  const auto driven = [](const std::string& piece) {
    return britons("warband B4", piece + " B5", "", "four-right").declare("B4", "B5");
  };
  CHECK(driven("heavy-foot").act("stand").roll("flag ...").blocks("B5") == 3);
  CHECK_FALSE(driven("archers").can("evade"));
  CHECK(driven("Caesar").miss().banners(north) == 2);
}

TEST_CASE("BR-17 enemies across a cliff side cannot fight, and do not hinder each other") {
  const auto above = [](const std::string& own, const std::string& card, const std::string& off) {
    return britons(own + " B5", "heavy-foot B6, heavy-foot B7", off, card);
  };
  CHECK(above("chariots", "four-right", "").options("attack", "B5").empty());
  CHECK(above("chariots", "four-right", "").options("skirmish", "B5").empty());
  CHECK(above("chariots", "four-right", "cliffs").options("skirmish", "B5") == "B6");
  CHECK(above("slingers", "four-right", "").options("fire", "B5") == "B7");
  CHECK(above("slingers", "four-right", "cliffs").options("fire", "B5").empty());
  CHECK(above("warband", "press", "").orderable().empty());
  CHECK(above("warband", "press", "cliffs").orderable() == "B5");
  CHECK(romans("heavy-foot B6", "slingers B5", "", "four-left").options("attack", "B6").empty());
}

TEST_CASE("BR-17 for support and helmets the two hexes are still neighbours") {
  Trial game = britons("warband B4", "heavy-foot B5, heavy-foot A6, leader B6", "", "four-right");
  game.attack("B4", "B5").roll("flag ...").act("ignore:1");
  CHECK(game.roll("helmet ...").blocks("B4") == 3);
}

TEST_CASE("BR-18 only machines shoot in over a cliff side, or at its corners") {
  const auto can_fire = [](const std::string& troop, const std::string& hex,
                           const std::string& target, const std::string& rules = "cliffs = true") {
    const Trial game({.south = troop + " " + hex,
                      .north = target + " G5",
                      .ground = "cliff G5",
                      .edges = "cliff_sides = ['G5/G6']",
                      .rules = rules});
    return game.options("fire", hex) == "G5";
  };
  for (const std::string target : {"slingers", "leader"}) {
    for (const std::string hex : {"H7", "G7", "H6"}) {
      CHECK_FALSE(can_fire("archers", hex, target));
      CHECK(can_fire("archers", hex, target, ""));
      CHECK(can_fire("war-machines", hex, target));
    }
    CHECK(can_fire("archers", "F7", target));
    CHECK(can_fire("archers", "G3", target));
  }
}

TEST_CASE("BR-18 a cliff top obstructs, and is otherwise clear") {
  Position position{.south = "archers E5", .north = "archers G5", .ground = "cliff F5"};
  CHECK(Trial(position).options("fire", "E5") == "G5");
  position.rules = "cliffs = true";
  CHECK(Trial(position).options("fire", "E5").empty());
  CHECK(Trial(position).move("E5", "F5").attack("F5", "G5").dice() == 2);
  CHECK(romans("heavy-foot B4", "slingers B5", "", "four-left").attack("B4", "B5").dice() == 5);
  CHECK(britons("horsemen C5", "", "", "four-right").can_move("C5", "A5"));
}

TEST_CASE("BR-26 ship machines stay at sea, reach 4 hexes, and do not move and fire") {
  CHECK(romans("catapults G7").options("move", "G7").find('6') == std::string::npos);
  CHECK(romans("catapults G8", "warband G4, warband E3").options("fire", "G8") == "G4");
  CHECK(romans("catapults G8", "warband G4").fire("G8", "G4").dice() == 2);
  CHECK(romans("catapults G8", "warband G4").move("G8", "G7").options("fire", "G7").empty());
  CHECK(romans("catapults G8", "", "", "heavy-troops").orderable() == "G8");
  CHECK(romans("catapults G8", "", "", "advance-line").reach("G8") == 1);
}

TEST_CASE("BR-26 they shoot over Romans but not over Britons, and not at a lone leader") {
  CHECK(romans("catapults E8, heavy-foot F7, Caesar F6, heavy-foot G5", "warband G4")
            .options("fire", "E8") == "G4");
  CHECK(romans("catapults E8", "warband G5, warband G4").options("fire", "E8") == "G5");
  CHECK(romans("catapults E8", "leader G5, warband G4").options("fire", "E8").empty());
  CHECK(romans("catapults B8", "slingers B5", "", "four-left").options("fire", "B8") == "B5");
}

TEST_CASE("BR-26 without the switch, machines at sea are helpless cargo") {
  const Trial game = romans("catapults G7", "warband G5", "ship_machines");
  CHECK(game.reach("G7") == 0);
  CHECK(game.options("fire", "G7").empty());
  CHECK(britons("slingers G5", "catapults G7", "ship_machines").options("fire", "G5") == "G7");
}

TEST_CASE("BR-27 archers shoot from the sea and the land, but not from the beach") {
  CHECK(romans("archers G7", "warband G4").fire("G7", "G4").dice() == 2);
  CHECK(romans("archers G8", "warband G4").move("G8", "G7").fire("G7", "G4").dice() == 1);
  CHECK(romans("archers E8, heavy-foot F7", "warband G5").options("fire", "E8").empty());
  CHECK(romans("archers G6", "warband G4").options("fire", "G6").empty());
  CHECK(romans("archers G5", "warband G3").options("fire", "G5") == "G3");
  CHECK_FALSE(romans("archers G6").can_move("G6", "G7"));
}

TEST_CASE("BR-27 without the switch, archers at sea are passengers") {
  const Trial game = romans("archers G7", "warband G4", "ship_archers");
  CHECK(game.options("move", "G7") == "F6 G6");
  CHECK(game.options("fire", "G7").empty());
  CHECK(romans("archers G6", "warband G4", "ship_archers").options("fire", "G6") == "G4");
  CHECK(britons("slingers G5", "archers G7", "ship_archers").options("fire", "G5") == "G7");
}

}  // namespace
}  // namespace acies::trial
