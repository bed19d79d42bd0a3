// Panic, flight and victory in the odds game.
#include "tests/rules/odds/battle.hpp"

namespace acies::odds_trial {
namespace {

/// The southern army has just panicked, and fled for the first time.
Battle rout(Board on, const std::string& units, const std::string& enemies = "",
            const std::string& ground = "") {
  // A lone enemy leader would be lifted if his own side had moved first.
  return {on,
          {.south = units + ", phalanx lost, phalanx A1 move=0",
           .north = enemies,
           .ground = ground,
           .panic = 6}};
}

/// Who wins if these armies stand still for a turn.
std::string verdict(Board on, const std::string& romans, const std::string& persians,
                    int panic = 99) {
  return Battle(on, {.south = romans, .north = persians, .turns = 1, .panic = panic, .bare = true})
      .play_out()
      .outcome();
}

TEST_CASE("OD-33 the level is half the full strength, rounded up, and losses count in full") {
  Battle game(each_board(),
              {.south = "phalanx H7 disordered, heavy-archers A13, elephants C13 arrives=3",
               .north = "heavy-archers H6, heavy-archers A1",
               .panic = 0,
               .bare = true});
  CHECK(game.panic_level(south) == 9);
  CHECK(game.panic_level(north) == 3);
  CHECK(game.losses(south) == 0);
  CHECK(game.fire("n1", "s1").roll("1").losses(south) == 6);
  CHECK(game.losses(north) == 0);
}

TEST_CASE("The gauge counts losses against the level of panic only until they pass it") {
  for (const int level : {5, 6}) {
    Battle game(each_board(), {.south = "phalanx H7 disordered, heavy-archers A13",
                               .north = "heavy-archers H6, heavy-archers A1",
                               .panic = level,
                               .bare = true});
    const View view = game.fire("n1", "s1").roll("1").game().view(south);
    CHECK(view.sides[index(south)].gauge.ends_with(level == 6 ? ": 6 of 6" : ": 6"));
  }
}

TEST_CASE("OD-34 a side panics at the start of its own turn, once its losses reach the level") {
  const Board on = each_board();
  for (const int level : {3, 4, 5}) {
    Battle game(on, {.south = "heavy-horse H7 disordered, phalanx C3 led, phalanx E3 disordered",
                     .north = "archers H6",
                     .panic = level});
    game.fire("n1", "s1").roll("1");
    REQUIRE(game.view().active == north);
    CHECK_FALSE(game.panicked(south));
    CHECK(game.state("s2") == "good");
    CHECK(game.end_turn().panicked(south) == (level <= 4));
    CHECK(game.state("s2 s3 S1") ==
          (level <= 4 ? "disordered disordered reserve" : "good disordered reserve"));
    CHECK_FALSE(game.panicked(north));
  }
}

TEST_CASE("OD-34 OD-35 panic strikes once: the rallied and the late stand, the rest run") {
  Battle game = rout(each_board(), "heavy-foot H3, heavy-foot E3, heavy-foot K3 arrives=1");
  CHECK(game.state("s1 s2 s3") == "disordered disordered good");
  CHECK(game.march("s3") == 80);
  game.lead("s1");
  const Battle before = game;
  CHECK(game.end_turn().panicked(south));
  CHECK(game.state("s1 s2") == "good disordered");
  CHECK(game.at("s1") == before.at("s1"));
  CHECK(game.at("s2") != before.at("s2"));
  CHECK(game.march("s1") == 80);
}

TEST_CASE("OD-35 a fleeing unit goes straight home, else half right, else half left") {
  const auto flees = [](const char* unit, const char* enemies, const char* ground) {
    return rout(hexes, unit, enemies, ground).at("s1");
  };
  CHECK(flees("heavy-foot H7", "", "") == "H9/4");
  CHECK(flees("heavy-chariots H7", "", "") == "H11/4");
  CHECK(flees("heavy-foot H7", "archers H8", "") == "G9/4");
  CHECK(flees("heavy-foot H7", "leader H8", "") == "G9/4");
  CHECK(flees("heavy-foot H7", "", "water H8 G8") == "I9/4");
  CHECK(flees("heavy-foot H7", "", "water 8") == "H7/4");
  CHECK(flees("heavy-foot H7", "", "marsh H8") == "H8/4");
  CHECK(flees("heavy-foot H7", "", "marsh H9") == "G9/4");
  CHECK(flees("phalanx H7", "", "marsh H8") == "H8/4");
  CHECK(flees("phalanx A7", "", "water A8") == "B7/4");
  CHECK(flees("phalanx H7 move=0", "", "") == "H7/1");

  Battle persians(hexes,
                  {.north = "heavy-foot H7, phalanx lost", .ground = "water H6", .panic = 6});
  CHECK(persians.end_turn().at("n1") == "I6/1");
}

TEST_CASE("OD-35 the nearest to home flee first, and then the first listed") {
  CHECK(rout(hexes, "heavy-foot H7, heavy-foot H8").at("s1") == "H9/4");
  CHECK(rout(hexes, "phalanx I7, phalanx G7", "", "water I8 G8 F7").at("s1") == "H7/4");
  CHECK(rout(hexes, "phalanx G7, phalanx I7", "", "water I8 G8 F7").at("s1") == "H7/4");
}

TEST_CASE("OD-35 a step from the home row leaves the map, and is no loss") {
  const Battle game = rout(hexes, "heavy-foot H12, heavy-foot E11, phalanx C13");
  CHECK(game.state("s1 s3") == "departed departed");
  CHECK(game.at("s2") == "E13/4");
  CHECK(game.losses(south) == 6);
}

TEST_CASE("OD-35 a unit that fled, even nowhere, neither moves nor attacks, but can be rallied") {
  Battle game = rout(each_board(), "heavy-foot H7@3000x2700", "auxiliaries H8/1", "water G8 I8");
  CHECK(game.piece("s1").heading == Heading::south);
  CHECK_FALSE(game.can_move("s1", "about"));
  CHECK(game.odds("s1", "n1") == "none");
  CHECK(game.lead("s1").state("s1") == "good");
  CHECK(game.end_turn().odds("s1", "n1") == "2-1");
}

TEST_CASE("OT-15 a unit turns for nothing and runs straight, as far as it can pay and has room") {
  const auto flees = [](const char* unit, const char* enemies, const char* ground) {
    return rout(table, unit, enemies, ground).at("s1");
  };
  CHECK(flees("heavy-foot @2000x3000/5", "", "") == "2000x3800/12");
  CHECK(flees("heavy-chariots @2000x3000", "", "") == "2000x4600/12");
  CHECK(flees("heavy-foot @2000x3000", "", "marsh 9 10") == "2000x3490/12");
  CHECK(flees("heavy-foot @2000x3000", "archers @2300x3500", "") == "2000x3300/12");
  CHECK(flees("heavy-foot @2000x3000/6", "archers @2200x3000/6", "") == "2000x3000/6");
  const Battle past = rout(table, "heavy-foot @2000x3000", "leader @2000x3400");
  CHECK(past.at("s1") == "2000x3800/12");
  CHECK(past.state("N1") == "good");
}

TEST_CASE("OT-15 the nearest to home flee first, then the first listed") {
  CHECK(rout(table, "heavy-foot @2000x2800, heavy-foot @2000x3000").at("s1") == "2000x3600/12");
  const Battle level = rout(table, "heavy-foot @2300x3000/6, heavy-foot @2000x3000/6");
  CHECK(level.at("s1") == "2300x3800/12");
  CHECK(level.at("s2") == "2000x3600/12");
}

TEST_CASE("OT-15 a unit is gone once its centre reaches the home edge") {
  const Battle game = rout(table, "heavy-foot @2000x4400, heavy-foot @3000x4399");
  CHECK(game.at("s1") == "departed");
  CHECK(game.at("s2") == "3000x5199/12");
  CHECK(game.losses(south) == 6);
  Battle persians(
      table, {.north = "heavy-foot @2000x800, heavy-foot @3000x801, phalanx lost", .panic = 6});
  CHECK(persians.end_turn().at("n1") == "departed");
  CHECK(persians.at("n2") == "3000x1/0");
}

TEST_CASE("OT-15 a unit that rallies over the edge can come back, but go no further out") {
  Battle game = rout(table, "heavy-foot @3000x4350");
  CHECK(game.lead("s1").end_turn().at("s1") == "3000x5150/12");
  const auto reloaded = read_scenario(write_scenario(game.game(), Detail::whole));
  REQUIRE(reloaded.has_value());
  CHECK((*reloaded)->start(nullptr)->hash() == game.game().hash());
  CHECK(game.march("s1") == 0);
  CHECK(game.move("s1", "about forward:40").at("s1") == "3000x4750/0");
}

TEST_CASE("OD-37 the battle ends early when a side has nothing but a camp, here or to come") {
  const Board on = each_board();
  const auto after_kill = [&](const std::string& others) {
    return Battle(on, {.south = "heavy-foot H7",
                       .north = "auxiliaries H6 disordered" + others,
                       .bare = true})
        .attack("s1", "n1")
        .roll("6")
        .outcome();
  };
  CHECK(after_kill("") == "south");
  CHECK(after_kill(", camp-guards A1") == "south");
  CHECK(after_kill(", archers A1") == "");
  CHECK(after_kill(", archers A1 arrives=3") == "");
  Battle fled(
      on, {.south = "archers H7", .north = "archers A1, phalanx lost", .panic = 6, .bare = true});
  CHECK(fled.end_turn(2).outcome() == "south");
  CHECK(fled.game().turn() <= 2);
}

TEST_CASE("OD-37 losses in the last turn still count as panic") {
  const Board on = each_board();
  for (const int level : {2, 3}) {
    Battle game(on, {.south = "auxiliaries H7 disordered, heavy-foot A13",
                     .north = "heavy-foot H6",
                     .turns = 1,
                     .panic = level});
    game.end_turn().attack("n1", "s1").roll("6");
    CHECK(game.outcome() == (level == 2 ? "north" : "draw"));
    CHECK(game.panicked(south) == (level == 2));
  }
}

TEST_CASE("OD-37 a side that resigns loses, however it stands") {
  const Battle game(each_board(), {.south = "elephants H7"});
  CHECK(Battle(game).act("resign").outcome() == "north");
  CHECK(Battle(game).end_turn().act("resign").outcome() == "south");
}

TEST_CASE("OD-38 a point for twice the strength on the map, counted in full and without camps") {
  const Board on = each_board();
  CHECK(verdict(on, "elephants H9", "heavy-foot H3") == "south");
  CHECK(verdict(on, "heavy-foot H9", "elephants H3 disordered") == "north");
  CHECK(verdict(on, "phalanx H9, archers C9", "heavy-foot H3 disordered") == "draw");
  CHECK(verdict(on, "phalanx H9, camp-guards C9", "heavy-foot H3") == "draw");
  CHECK(verdict(on, "elephants H9", "heavy-foot H3, camp-guards C3, archers departed") == "south");
}

TEST_CASE("OD-38 panic and a looted camp are a point each, and more points win") {
  const Board on = each_board();
  CHECK(verdict(on, "phalanx H9", "phalanx H5, archers lost", 1) == "south");
  CHECK(verdict(on, "phalanx H9", "phalanx H5, camp-guards lost") == "south");
  CHECK(verdict(on, "phalanx H9, camp-guards lost", "phalanx H5, archers lost", 1) == "draw");
  CHECK(verdict(on, "archers H9", "phalanx H5, archers lost", 1) == "draw");
  CHECK(verdict(on, "archers H9", "phalanx H5, archers lost, camp-guards lost", 1) == "south");
}

}  // namespace
}  // namespace acies::odds_trial
