// Flags, retreats and momentum.
#include "tests/rules/cards/trial.hpp"

namespace acies::trial {
namespace {

/// How many of three flags these northern troops in G5 may ignore, at most.
int steadiness(const std::string& defender, const std::string& ground = "") {
  Trial game = duel("heavy-foot", defender, ground).roll("flag flag flag ...");
  const std::string choices = game.options("ignore");
  return choices.empty() ? 0 : choices.back() - '0';
}

/// These southern troops in G6 have destroyed a unit in G5.
Trial victor(const std::string& attacker, const std::string& others = "",
             const std::string& ground = "") {
  return duel(attacker, others + ",archers left=1", ground).roll("light ...");
}

TEST_CASE("CH-33 each reason to stand firm is worth one flag") {
  CHECK(steadiness("heavy-foot") == 0);
  CHECK(steadiness("heavy-foot led") == 1);
  CHECK(steadiness("leader F5, heavy-foot") == 0);
  CHECK(steadiness("archers F5 led, heavy-foot") == 0);
  CHECK(steadiness("archers F5, archers H5, heavy-foot") == 1);
  CHECK(steadiness("archers F5, leader H5, heavy-foot") == 1);
  CHECK(steadiness("archers F5, archers H5, archers F4, archers G4, heavy-foot") == 1);
  CHECK(steadiness("archers F5, archers H5, heavy-foot led") == 2);
  CHECK(steadiness("archers F5, archers H5, warband led") == 3);
  CHECK(steadiness("warband", "camp G5") == 2);
}

TEST_CASE("CH-33 the owner chooses, and a dead leader steadies nobody") {
  const Trial game = duel("heavy-foot", "warband led").roll("flag flag ...");
  CHECK(game.game().to_act() == north);
  CHECK(game.options("ignore") == "0 1 2");
  CHECK(Trial(game).act("ignore:1").options("retreat") == "F3 G3 H3");
  CHECK(duel("heavy-foot", "warband led").roll("flag ...").options("ignore") == "0 1");

  Trial leaderless = duel("heavy-foot", "heavy-foot led").roll("heavy flag ...");
  CHECK(leaderless.roll("helmet helmet").options("retreat") == "F4 G4");
}

TEST_CASE("CH-33 elephants give support, and take none") {
  CHECK(steadiness("elephants F5, elephants H5, heavy-foot") == 1);
  CHECK(steadiness("archers F5, archers H5, elephants led") == 0);
}

TEST_CASE("CH-34 a retreat is the flags times the troop's distance, by the owner's route") {
  const Trial game = duel("heavy-foot", "archers").roll("flag flag ...");
  CHECK(game.game().to_act() == north);
  CHECK(game.options("retreat") == "E1 F1 G1 H1 I1");
  CHECK(game.refusal("retreat:G3") == "CH-34");
}

TEST_CASE("CH-34 pieces and closed ground block a retreat, and other terrain does not stop it") {
  const auto ends_in_g4 = [](const Trial& game) {
    return Trial(game).roll("flag ...").blocks("G4");
  };
  CHECK(ends_in_g4(duel("heavy-foot", "archers F4, heavy-foot")) == 4);
  CHECK(ends_in_g4(duel("archers F4, heavy-foot", "heavy-foot")) == 4);
  CHECK(ends_in_g4(duel("leader F4, heavy-foot", "heavy-foot")) == 4);
  CHECK(ends_in_g4(duel("heavy-foot", "heavy-foot", "steep F4")) == 4);
  CHECK(ends_in_g4(duel("heavy-foot", "war-machines", "broken F4")) == 2);
  CHECK(duel("heavy-foot", "heavy-horse", "forest F4, broken G4")
            .roll("flag ...")
            .options("retreat") == "F3 G3 H3");
}

TEST_CASE("CH-34 a lone friendly leader ends the retreat") {
  Trial game = duel("heavy-foot", "leader F4, light-horse").roll("flag flag ...");
  CHECK(game.blocks("F4") == 3);
  CHECK(game.unit("F4").partner != PieceId::none);
}

TEST_CASE("CH-35 a unit goes as far as it can and loses a block for each hex short") {
  const Trial game = duel("heavy-foot", "archers", "water F4 G3 H3").roll("flag flag ...");
  CHECK(game.blocks("G4") == 1);
  CHECK(game.cited("CH-35"));

  Trial edge({.south = "heavy-foot G2", .north = "archers G1"});
  CHECK(Trial(edge).attack("G2", "G1").roll("flag ...").blocks("G1") == 2);
  CHECK(edge.attack("G2", "G1").roll("flag flag ...").banners(south) == 1);
  CHECK(edge.can("advance"));
}

TEST_CASE("CH-35 the owner must take a route with the least loss") {
  CHECK(duel("heavy-foot", "archers", "water F3 G3").roll("flag ...").blocks("H3") == 4);
}

TEST_CASE("CH-36 a winner may advance, once the enemy's leader has gone") {
  CHECK(victor("heavy-foot").act("advance").blocks("G5") == 4);
  CHECK(victor("heavy-foot").act("done").blocks("G6") == 4);
  CHECK(duel("heavy-foot", "heavy-foot").roll("flag ...").act("retreat:F4").can("advance"));

  Trial game = duel("heavy-foot", "archers left=1 led").roll("light ...").miss();
  CHECK_FALSE(game.can("advance"));
  CHECK(game.act("retreat:F4").can("advance"));
}

TEST_CASE("CH-36 cavalry ride on one hex any way, unless the ground has halted them") {
  CHECK(victor("medium-horse").act("advance").options("move") == "F4 F5 F6 G4 G6 H5");
  CHECK(
      victor("medium-horse", "archers F4, leader G4", "water F5").act("advance").options("move") ==
      "F6 G6 H5");
  for (const std::string ground : {"forest G5", "ford G5", "broken G5"}) {
    CHECK(victor("medium-horse", "", ground).act("advance").options("move").empty());
  }
  CHECK(victor("leader F5, medium-horse").act("advance move:F5").unit("F5").partner !=
        PieceId::none);
}

TEST_CASE("CH-37 a bonus combat needs an advance, and is a whole fight") {
  CHECK(victor("warband", "archers H5").act("done").game().at_turn_start());
  Trial game = victor("warband", "archers H5, heavy-foot F4").act("advance");
  CHECK(game.options("attack") == "F4 H5");
  CHECK(Trial(game).act("attack:H5").can("evade"));
  CHECK(game.attack("G5", "F4").miss().due() == "CH-31 G5");
}

TEST_CASE("CH-37 foot need their leader to be alive and with them") {
  CHECK(victor("leader F6, heavy-foot", "archers F4").act("advance").options("attack").empty());
  Trial game({.south = "heavy-foot G6 led",
              .north = "archers G5 left=1, archers F4",
              .held = "strike-first"});
  game.declare("G6", "G5").act("strike-first").roll("heavy ...").roll("helmet helmet");
  CHECK(game.roll("light ...").act("advance").options("attack").empty());
}

TEST_CASE("CH-36 CH-37 example 3: cavalry break through, and stop after the second win") {
  Trial game = duel("medium-horse", "archers F3, auxiliaries").roll("medium light flag");
  CHECK(game.act("retreat:F4").blocks("F4") == 3);
  game.act("advance move:G4").attack("G4", "F4").roll("sword light light");
  CHECK(game.banners(south) == 1);
  CHECK(game.act("advance").blocks("F4") == 3);
  CHECK(game.game().at_turn_start());
}

TEST_CASE("CH-38 terrain entered by momentum has its usual effects") {
  const auto bonus = [](const std::string& troop, const std::string& ground) {
    return victor(troop, "archers F4", ground).act("advance").options("attack", "G5");
  };
  CHECK(bonus("medium-horse", "forest G5").empty());
  CHECK(bonus("heavy-foot led", "forest G5").empty());
  CHECK(bonus("camels", "broken G5").empty());
  CHECK(bonus("warband", "forest G5") == "F4");
  CHECK(bonus("heavy-foot led", "broken G5") == "F4");
  CHECK(victor("medium-horse", "archers G3", "forest G4").act("advance move:G4").game().turn() ==
        2);
  CHECK(victor("heavy-foot", "", "marsh G5").act("advance").due() == "CH-51 G5");
}

TEST_CASE("CH-38 only a ford or marsh entered this turn holds a winner back") {
  for (const std::string terrain : {"ford", "marsh", "forest", "broken"}) {
    INFO(terrain);
    Trial game(
        {.south = "auxiliaries G7", .north = "archers G5 left=1", .ground = terrain + " G6"});
    game.move("G7", "G6");
    if (terrain == "marsh") game.miss();
    CHECK(game.attack("G6", "G5").roll("light ...").can("advance") ==
          (terrain == "forest" || terrain == "broken"));
    CHECK(victor("auxiliaries", "", terrain + " G6").can("advance"));
  }
  Trial game = victor("warband", "archers F4 left=1", "ford G5").act("advance");
  CHECK_FALSE(game.attack("G5", "F4").roll("light ...").can("advance"));
}

TEST_CASE("CH-38 the prompt promises a bonus combat only where the ground allows one") {
  const auto hint = [](const std::string& ground) {
    return duel("heavy-horse", "heavy-foot", ground)
        .roll("flag ...")
        .act("retreat:F4")
        .view()
        .detail;
  };
  CHECK(hint("").contains("attack again"));
  CHECK_FALSE(hint("forest G5").contains("attack again"));
}

TEST_CASE("CH-14 no card moves a troop that a scenario has made immobile") {
  std::string text = scenario_text(
      {.south = "heavy-foot G6", .north = "heavy-foot G2", .card = "at-the-run", .bare = true});
  text += "\n[[troop]]\nname = 'heavy foot'\nlike = 'heavy foot'\nmove = 0\n";
  CHECK(Trial(read_scenario(text).value()).act("play:at-the-run").game().at_turn_start());
}

}  // namespace
}  // namespace acies::trial
