// Dice, shooting and fighting hand to hand.
#include "tests/rules/cards/trial.hpp"

namespace acies::trial {
namespace {

/// Southern archers in G7 have aimed at these northern troops in G5.
Trial shot_at(const std::string& target, const std::string& archers = "archers") {
  return Trial({.south = archers + " G7", .north = target + " G5"}).fire("G7", "G5");
}

Trial evading(const std::string& defender, const std::string& attacker = "heavy-foot",
              const std::string& ground = "") {
  Trial game({.south = attacker + " G6", .north = defender + " G5", .ground = ground});
  return game.declare("G6", "G5").act("evade");
}

TEST_CASE("CH-23 freshness comes before the cap, and the camp and the card after it") {
  CHECK(duel("warband", "archers", "forest G5").dice() == 2);
  CHECK(duel("heavy-foot", "archers", "hill G6, forest G5").dice() == 2);
  CHECK(duel("heavy-foot", "archers", "camp G6, forest G5").dice() == 1);
  Trial game({.south = "warband G6",
              .north = "archers G5",
              .ground = "camp G6, forest G5",
              .card = "press"});
  CHECK(game.attack("G6", "G5").dice() == 3);
  CHECK(game.cited("CH-23"));
}

TEST_CASE("CH-23 a unit with no dice cannot roll") {
  Trial game({.south = "archers G7", .north = "archers G5", .ground = "camp G7, forest G5"});
  CHECK(game.options("fire", "G7").empty());
  CHECK(duel("elephants", "leader").dice() == 1);
  CHECK(Trial({.south = "elephants G6", .north = "leader G5", .ground = "camp G6"})
            .options("attack", "G6")
            .empty());
}

TEST_CASE("CH-19 CH-23 a unit with no dice neither strikes first nor battles back") {
  Trial game({.south = "heavy-foot G6",
              .north = "levy G5",
              .ground = "camp G5",
              .held = "strike-first",
              .more = "[[troop]]\nname = 'levy'\nlike = 'medium foot'\ndice = 1"});
  CHECK_FALSE(game.declare("G6", "G5").can("strike-first"));
  CHECK(game.miss().view().active == north);
}

TEST_CASE("CH-23 CH-50 example 4: uphill with a card") {
  Trial game(
      {.south = "heavy-foot G6", .north = "medium-foot G5", .ground = "hill G5", .card = "press"});
  CHECK(game.attack("G6", "G5").dice() == 4);
  CHECK(game.miss().dice() == 3);
}

TEST_CASE("CH-24 fire hits on the symbol alone, and its flags count") {
  CHECK(shot_at("medium-foot", "auxiliaries led").roll("sword helmet").blocks("G5") == 4);
  const Trial game = shot_at("medium-foot").roll("medium flag");
  CHECK(game.blocks("G5") == 3);
  CHECK(game.options("retreat") == "F4 G4");
}

TEST_CASE("CH-24 helmets hit with a friendly leader at hand, but never for elephants") {
  const auto after_helmets = [](const std::string& attacker, const std::string& defender) {
    return duel(attacker, defender).roll("helmet helmet ...").blocks("G5");
  };
  CHECK(after_helmets("archers led", "heavy-foot") == 2);
  CHECK(after_helmets("leader G7, archers", "heavy-foot") == 2);
  CHECK(after_helmets("archers H6 led, archers", "heavy-foot") == 2);
  CHECK(after_helmets("leader G8, archers", "heavy-foot") == 4);
  CHECK(after_helmets("archers", "leader H5, heavy-foot") == 4);
  CHECK(after_helmets("elephants led", "heavy-foot") == 4);
  CHECK(duel("archers", "heavy-foot led").miss().roll("helmet ...").blocks("G6") == 3);
}

TEST_CASE("CH-24 only the symbol hits an evader") {
  Trial game = evading("archers", "heavy-foot led").roll("light sword helmet flag flag");
  CHECK(game.options("retreat") == "F3 G3 H3");
  CHECK(game.act("retreat:G3").blocks("G3") == 3);
  CHECK(game.view().active == north);
}

TEST_CASE("CH-24 one helmet kills a lone leader, and nothing else touches him") {
  CHECK(duel("heavy-foot", "leader").roll("light medium heavy flag sword").leaders(north) == "G5");
  CHECK(duel("archers", "leader").roll("helmet ...").banners(south) == 1);
  CHECK(duel("elephants", "leader").roll("helmet").banners(south) == 1);
  CHECK(shot_at("leader").roll("flag helmet").banners(south) == 1);
}

TEST_CASE("CH-24 reasons to ignore a sword add up, and come back with each roll") {
  Trial game({.south = "heavy-chariots G5 blocks=4 Caesar",
              .north = "heavy-foot F4, heavy-foot G4",
              .active = north,
              .rules = "great_leader = 'Caesar'"});
  CHECK(game.attack("F4", "G5").roll("sword sword ...").blocks("G5") == 4);
  CHECK(game.miss().attack("G4", "G5").roll("sword sword sword ...").blocks("G5") == 3);
}

TEST_CASE("CH-25 blocks go first, then the leader is checked, then come the flags") {
  Trial game = duel("heavy-foot", "medium-foot led").roll("flag medium ...");
  CHECK(game.blocks("G5") == 3);
  CHECK(game.due() == "CH-39 G5");
  CHECK(game.miss().options("ignore") == "0 1");
}

TEST_CASE("CH-25 spare hits and the flags of a destroyed unit are lost") {
  Trial game = duel("heavy-foot", "medium-foot F5, medium-foot left=1 led");
  game.roll("medium medium medium flag flag").miss().act("retreat:G4");
  CHECK(game.banners(south) == 1);
  CHECK(game.blocks("F5") == 4);
  CHECK(game.can("advance"));
}

TEST_CASE("CH-26 fire has 2 dice, or 1 after a move") {
  CHECK(shot_at("archers").dice() == 2);
  Trial game({.south = "archers G8", .north = "archers G5"});
  CHECK(game.move("G8", "G7").fire("G7", "G5").dice() == 1);
}

TEST_CASE("CH-26 a neighbouring enemy unit prevents fire, and a lone leader does not") {
  CHECK(Trial({.south = "archers G7", .north = "archers G5, archers G8"})
            .options("fire", "G7")
            .empty());
  CHECK(Trial({.south = "archers G7, archers H5", .north = "archers G5, leader G8"})
            .options("fire", "G7") == "G5");
}

TEST_CASE("CH-26 fire brings no evade, battle back or momentum") {
  CHECK(shot_at("light-horse").due() == "CH-26 G5");
  CHECK(shot_at("archers").miss().view().active == north);
  CHECK(shot_at("archers left=1", "light-horse").roll("light ...").view().active == north);
}

TEST_CASE("CH-27 any piece on the line blocks it, and the end hexes do not") {
  const auto sees = [](const std::string& romans, const std::string& britons,
                       const std::string& ground = "") {
    return Trial({.south = "archers E5," + romans,
                  .north = "archers H5," + britons,
                  .ground = ground})
        .options("fire", "E5")
        .contains("H5");
  };
  CHECK(sees("", "", "forest E5 H5"));
  CHECK(sees("archers F4, archers F6", ""));
  CHECK_FALSE(sees("archers G5", ""));
  CHECK_FALSE(sees("leader F5", ""));
  CHECK_FALSE(sees("", "archers G5"));
  CHECK_FALSE(sees("", "leader G5"));
}

TEST_CASE("CH-27 example 2: a line along a side needs an obstacle on both hands") {
  const auto targets = [](const std::string& friends, const std::string& ground = "") {
    return Trial({.south = "archers G7," + friends, .north = "archers G5", .ground = ground})
        .options("fire", "G7");
  };
  CHECK(targets("heavy-foot F6") == "G5");
  CHECK(targets("heavy-foot G6") == "G5");
  CHECK(targets("heavy-foot F6, heavy-foot G6").empty());
  CHECK(targets("heavy-foot F6", "forest G6").empty());
}

TEST_CASE("CH-27 neither a corner nor the edge of the board blocks a line") {
  CHECK(Trial({.south = "archers A7, heavy-foot A6", .north = "archers A5", .card = "four-left"})
            .options("fire", "A7") == "A5");
  // From E5 to I6 the line cuts G5, and touches corners of F6 and H5.
  const auto targets = [](const std::string& friends) {
    return Trial({.south = "war-machines E5," + friends, .north = "archers I6"})
        .options("fire", "E5");
  };
  CHECK(targets("archers F6, archers H5") == "I6");
  CHECK(targets("archers G5").empty());
}

TEST_CASE("CH-28 an ordered unit names a neighbour, who answers before any dice") {
  Trial game({.south = "heavy-foot G6, archers F6",
              .north = "archers G5, leader H5, archers G4",
              .held = "strike-first"});
  CHECK(game.options("attack", "G6") == "G5 H5");
  game.declare("G6", "G5");
  CHECK(game.game().to_act() == north);
  CHECK(game.view().offers.size() == 3);
  CHECK(game.act("stand").due() == "CH-28 G5");
  CHECK(game.miss().due() == "CH-31 G6");
}

TEST_CASE("CH-28 example 1: an attack goes wrong") {
  Trial game = duel("heavy-foot", "medium-foot F5, medium-foot H5, medium-foot");
  CHECK(game.roll("medium sword helmet flag light").blocks("G5") == 2);
  CHECK(game.act("ignore:1").roll("heavy flag medium light").blocks("G6") == 3);
  CHECK(game.options("retreat") == "G7 H7");
}

TEST_CASE("CH-29 an evader needs a rear hex") {
  const auto refusal = [](const std::string& britons, const std::string& ground) {
    Trial game({.south = "heavy-foot G6", .north = "archers G5," + britons, .ground = ground});
    return game.declare("G6", "G5").refusal("evade");
  };
  CHECK(refusal("archers F4, archers G4", "") == "CH-29");
  CHECK(refusal("archers F4", "water G4") == "CH-29");
  CHECK_FALSE(
      Trial({.south = "heavy-foot G2", .north = "archers G1"}).declare("G2", "G1").can("evade"));
}

TEST_CASE("CH-29 the attacker rolls the dice due where the evader stood") {
  CHECK(evading("archers", "heavy-foot", "forest G5").dice() == 2);
  CHECK(evading("archers", "heavy-foot", "forest F4 G4").dice() == 5);
}

TEST_CASE("CH-29 an evader goes 2 hexes if it can, and loses nothing for going 1") {
  CHECK(evading("archers F3, archers G3, archers").miss().blocks("H3") == 4);
  Trial short_move = evading("archers", "heavy-foot", "water F3 G3 H3").miss();
  CHECK(short_move.options("retreat") == "F4 G4");
  CHECK(short_move.act("retreat:F4").blocks("F4") == 4);
  CHECK(evading("leader F4, archers").miss().options("retreat") == "F4 G3 H3");
  CHECK(evading("archers", "leader F4, heavy-foot").miss().options("retreat") == "G3 H3");

  Trial near_edge({.south = "heavy-foot G3", .north = "archers G2"});
  CHECK(near_edge.declare("G3", "G2").act("evade").miss().options("retreat") == "G1 H1");
}

TEST_CASE("CH-29 an evade gives no momentum, even if the evader dies") {
  CHECK(evading("archers", "warband").miss().act("retreat:G3").view().active == north);
  const Trial game = evading("archers left=1", "warband").roll("light ...");
  CHECK(game.banners(south) == 1);
  CHECK(game.view().active == north);
}

TEST_CASE("CH-30 machines that evade are abandoned, for no banner") {
  const Trial game = evading("war-machines").roll("heavy ...");
  CHECK(game.view().pieces.at(2).status == PieceView::Status::departed);
  CHECK(game.banners(south) == 0);
  CHECK(game.cited("CH-30"));
  CHECK(evading("war-machines").roll("heavy heavy ...").banners(south) == 1);

  Trial shut(
      {.south = "heavy-foot G6", .north = "war-machines G5", .ground = "marsh F4, broken G4"});
  CHECK_FALSE(shut.declare("G6", "G5").can("evade"));
}

TEST_CASE("CH-30 their leader is left alone where the path ends") {
  const Trial game = evading("war-machines led").miss().act("retreat:H3");
  CHECK(game.leaders(north) == "H3");
  CHECK(game.blocks("H3") == 0);
}

TEST_CASE("CH-31 a defender still in its hex battles back, even if it could not retreat") {
  const Trial game = duel("heavy-foot", "medium-foot", "water F4 G4").roll("flag ...");
  CHECK(game.blocks("G5") == 3);
  CHECK(game.due() == "CH-31 G6");
  CHECK(duel("heavy-foot", "medium-foot").roll("flag ...").act("retreat:G4").dice() == 0);

  Trial from_behind({.south = "heavy-foot G4", .north = "medium-foot G5"});
  CHECK(from_behind.attack("G4", "G5").roll("flag ...").blocks("F4") == 4);
  CHECK(from_behind.dice() == 0);
}

TEST_CASE("CH-31 the attacker cannot evade or reply, and the defender does not advance") {
  const Trial game = duel("archers left=1", "warband").miss();
  CHECK(game.due() == "CH-31 G6");
  CHECK(Trial(game).miss().game().at_turn_start());
  CHECK(Trial(game).roll("light ...").game().at_turn_start());
  CHECK(duel("archers led", "warband").miss().roll("flag ...").options("ignore") == "0 1");
}

TEST_CASE("CH-32 a lone leader faces the usual dice, must evade, and yields no momentum") {
  CHECK(duel("warband", "leader").dice() == 4);
  CHECK(duel("warband", "leader", "forest G5").dice() == 2);
  CHECK(duel("warband", "leader").roll("helmet ...").game().at_turn_start());
  for (Trial game : {duel("warband", "leader"), shot_at("leader")}) {
    CHECK_FALSE(game.miss().can("done"));
    CHECK(game.act("retreat:G4").game().at_turn_start());
  }
}

}  // namespace
}  // namespace acies::trial
