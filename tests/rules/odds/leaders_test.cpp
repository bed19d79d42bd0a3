// Leaders, camps and elephants in the odds game.
#include "tests/rules/odds/battle.hpp"

namespace acies::odds_trial {
namespace {

TEST_CASE("OD-25 leaders go to different friendly units at any distance, until the next turn") {
  Battle game(each_board(), {.south = "archers A13, archers N2, leader reserve, leader reserve",
                             .north = "archers A1"});
  CHECK_FALSE(game.can_lead("n1"));
  CHECK_FALSE(game.lead("s1").can_lead("s1"));
  game.lead("s2");
  CHECK(game.view().active == north);
  CHECK(game.piece("S1").place == game.piece("s1").place);
  CHECK(game.piece("S2").partner == game.piece("s2").id);
  CHECK(game.end_turn().state("S1 S2") == "reserve reserve");
  CHECK(game.lead("s2").piece("S1").partner == game.piece("s2").id);
}

TEST_CASE("OD-25 a leader who is left off the map does nothing and risks nothing") {
  Battle game = duel(each_board(), {"heavy-foot", "heavy-foot"});
  CHECK(game.odds("s1", "n1") == "1-1");
  CHECK(game.attack("s1", "n1").roll("1").state("s1 S1") == "disordered reserve");
}

TEST_CASE("OD-26 a leader dies on a 1 when a shot or a fight harms his unit") {
  const Board on = each_board();
  const Battle shot = duel(on, {"heavy-horse led", "archers"}).fire("n1", "s1");
  CHECK(Battle(shot).roll("5").state("S1") == "good");
  for (const std::string& die : split("1 2 3 4 5 6")) {
    CHECK(Battle(shot).roll("1 " + die).state("S1") == (die == "1" ? "lost" : "good"));
  }
  const Battle fight = duel(on, {"heavy-foot led", "heavy-foot led"}).attack("s1", "n1");
  CHECK(Battle(fight).roll("1 1").log() == "s1 disordered, S1 rolls, S1 lost");
  CHECK(Battle(fight).roll("6 1").state("S1 N1") == "good lost");
  Battle destroyed = duel(on, {"auxiliaries disordered led", "heavy-foot"});
  CHECK(destroyed.attack("s1", "n1").roll("1 1").state("s1 S1") == "lost lost");
  CHECK_FALSE(destroyed.end_turn().can_lead("s2"));
}

TEST_CASE("OD-26 there is no roll for a melee in disorder, or for a stampede") {
  const Board on = each_board();
  CHECK(duel(on, {"heavy-foot", "auxiliaries disordered led"}).attack("s1", "n1").roll("3").log() ==
        "s1 disordered");
  CHECK(Battle(on, {.south = "elephants H7", .north = "archers H6, light-horse G7 led"})
            .fire("n1", "s1")
            .roll("1")
            .log() == "s1 disordered, n2 disordered");
}

TEST_CASE("OD-27 a leader outlives his unit where it stood, and rejoins his army if left alone") {
  Battle game = duel(each_board(), {"heavy-horse disordered led", "archers"});
  const Place stood = game.piece("s1").place;
  CHECK(game.fire("n1", "s1").roll("1 2").state("s1 S1") == "lost good");
  CHECK(game.piece("S1").place == stood);
  CHECK(game.piece("S1").partner == PieceId::none);
  REQUIRE(game.view().active == north);
  CHECK(game.odds("n1", "S1") == "none");
  CHECK(Battle(game).end_turn().can_lead("s2"));

  CHECK(game.move("n1", "ahead:1").state("S1") == "lost");
  CHECK(game.march("n1") == 80);
  CHECK(game.losses(south) == 4);
  CHECK_FALSE(game.end_turn().can_lead("s2"));
}

TEST_CASE("OD-27 a leader is captured in passing, or by an advance, and is worth no points") {
  const Board on = each_board();
  Battle game(on, {.south = "auxiliaries H8", .north = "leader H7, auxiliaries A1"});
  CHECK(game.move("s1", "ahead:3").state("N1") == "lost");
  CHECK(game.play_out().outcome() == "draw");
  CHECK(duel(on, {"phalanx", "auxiliaries disordered led"})
            .attack("s1", "n1")
            .roll("6 6")
            .state("N1") == "lost");
}

TEST_CASE("OD-27 a lone leader is no target, and hides nobody") {
  Battle game(each_board(), {.south = "heavy-horse H7 disordered led, heavy-horse H8",
                             .north = "archers H6, archers H5@3000x1900, archers I7/5"});
  game.fire("n3", "s1").roll("1 6");
  CHECK(game.needs("n1", "S1") == 0);
  CHECK(game.needs("n1", "s2") == 2);
}

TEST_CASE("OD-28 only the active side's led units rally, with no roll, even beside the enemy") {
  Battle game(each_board(), {.south = "heavy-foot H7 disordered led, heavy-foot I7 disordered",
                             .north = "heavy-foot H6 disordered led"});
  CHECK(game.end_turn().state("s1 s2 n1") == "good disordered disordered");
  CHECK(game.piece("s1").strength == 4);
  CHECK(game.end_turn(4).state("s2 n1") == "disordered disordered");
}

TEST_CASE("OD-29 a side has one camp, which never moves, turns or attacks") {
  const Board on = each_board();
  CHECK_FALSE(loads(on, {.south = "camp-guards H7, camp-guards H9"}));
  const Battle game = duel(on, {"camp-guards", "archers"});
  CHECK_FALSE(game.can_move("s1", "turn:1"));
  CHECK_FALSE(game.can_move("s1", "about"));
  CHECK(game.odds("s1", "n1") == "none");
}

TEST_CASE("OD-29 OT-9 a camp is all front, shoots every way and cannot be shot at") {
  const Board on = each_board();
  for (const From from : {From::front, From::flank, From::rear}) {
    Battle game = duel(on, {"horse-archers", "camp-guards", from});
    CHECK(game.odds("s1", "n1") == "1-1");
    CHECK(game.needs("n1", "s1") == 4);
    CHECK(game.end_turn().needs("s1", "n1") == 0);
  }
  CHECK(Battle(on, {.south = "heavy-horse H4/4", .north = "camp-guards H7"}).needs("n1", "s1") ==
        1);
}

TEST_CASE("OD-29 a camp takes hits, holds a leader and rallies") {
  const Board on = each_board();
  CHECK(odds_of(on, {"heavy-foot", "camp-guards led"}) == "1-1");
  Battle game = duel(on, {"heavy-foot", "camp-guards"});
  CHECK(game.attack("s1", "n1").roll("6").state("n1") == "disordered");
  CHECK(Battle(game).lead("n1").state("n1") == "good");
  CHECK(game.end_turn().attack("s1", "n1").roll("6").state("n1") == "lost");
  CHECK(game.losses(north) == 0);
}

TEST_CASE("OD-29 a camp is outside the panic level, and neither panics nor flees") {
  const Board on = each_board();
  for (const std::string order : {"good", "disordered"}) {
    Battle game(on, {.south = std::string("camp-guards H7") +
                              (order == "good" ? "" : " disordered") + ", phalanx C3, phalanx lost",
                     .north = "phalanx A1",
                     .first = north,
                     .panic = 0,
                     .bare = true});
    const std::string pitched = game.at("s1");
    CHECK(game.panic_level(south) == 6);
    CHECK(game.end_turn().state("s1 s2") == order + " disordered");
    CHECK(game.at("s1") == pitched);
  }
}

TEST_CASE("OD-30 no leader goes with elephants") {
  const Board on = each_board();
  const Battle game(on, {.south = "elephants H7, archers C7"});
  CHECK_FALSE(game.can_lead("s1"));
  CHECK(game.can_lead("s2"));
  CHECK_FALSE(loads(on, {.north = "elephants H7 led"}));
}

TEST_CASE("OD-30 a stampede disorders both sides' cavalry next to it, and nobody else") {
  const Board on = each_board();
  const Battle game(on, {.south = "elephants H7, heavy-chariots G7, elephants H8,"
                                  "light-horse G8 disordered, light-horse H9",
                         .north = "heavy-archers H6, camels I7/1, heavy-foot I8/1"});
  const std::string others = "s2 s3 s4 s5 n2 n3";
  const std::string calm = "good good disordered good good good";
  const std::string stampede = "disordered good disordered good disordered good";
  CHECK(Battle(game).fire("n1", "s1").roll("6").state(others) == calm);
  CHECK(Battle(game).fire("n1", "s1").roll("1").state(others) == stampede);
  CHECK(Battle(game).attack("s1", "n1").roll("6").state(others) == calm);
  CHECK(Battle(game).attack("s1", "n1").roll("1").state(others) == stampede);
}

TEST_CASE("OD-30 elephants that are in disorder already do not stampede") {
  const Battle game(each_board(),
                    {.south = "elephants H7 disordered, light-horse G7", .north = "javelinmen H6"});
  CHECK(Battle(game).fire("n1", "s1").roll("1").state("s1 s2") == "lost good");
  CHECK(Battle(game).attack("s1", "n1").roll("3").state("s1 s2") == "disordered good");
}

TEST_CASE("OD-30 the worked example of a stampede") {
  Battle game(hexes,
              {.south = "javelinmen H7", .north = "elephants H6, light-horse G6", .first = north});
  CHECK(game.fire("s1", "n1").roll("3").state("n1 n2") == "disordered disordered");
}

}  // namespace
}  // namespace acies::odds_trial
