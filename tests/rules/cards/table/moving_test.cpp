// Wheels, slides, charges and leaders' moves.
#include "tests/rules/cards/table/fights.hpp"

namespace acies::trial {
namespace {

TEST_CASE("TR-18 a unit wheels up to 90 degrees for nothing, and then goes straight ahead") {
  const Trial game = on_table({.south = "heavy-foot 72x30, heavy-foot 20x30"});
  for (const std::string wheel : {"-90", "-15", "0", "45", "90"}) {
    CHECK(game.furthest("S1", "move:" + wheel + "/") == 8);
  }
  CHECK_FALSE(game.can("S1", "move:105/1"));
  CHECK_FALSE(game.can("S1", "move:-105/0"));

  const Trial moved = Trial(game).move("S1", "-90/2.3");
  CHECK(moved.at("S1") == "69.7x30");
  CHECK(moved.facing("S1") == 270);
  CHECK_FALSE(moved.can("S1", "move:0/1"));
  CHECK_FALSE(moved.can("S1", "move:15/0"));
}

TEST_CASE("TR-18 only the wheeled pose is tested, and it must be on the table and clear") {
  // A corner is 3.16 inches from the centre, so it would sweep through this enemy.
  const Trial close = face_to_face("heavy-foot 72x32.9", "heavy-foot");
  CHECK(close.can("S1", "move:90/0"));
  CHECK_FALSE(close.can("S1", "move:75/0"));

  const Trial edge = on_table({.south = "heavy-foot 72x1.5"});
  CHECK(edge.can("S1", "move:0/8"));
  CHECK_FALSE(edge.can("S1", "move:45/8"));
}

TEST_CASE("TR-18 it may wheel into a friend that it can pass, if it then slides clear") {
  const Trial light = on_table({.south = "heavy-foot 72x30, velites 72x33"});
  CHECK(light.can("S1", "move:90/4"));
  CHECK_FALSE(light.can("S1", "move:90/3.9"));
  CHECK(on_table({.south = "heavy-foot 72x30, medium-foot 72x33"}).furthest("S1", "move:90/") ==
        -1);
}

TEST_CASE("TR-18 a body's units move one by one, and a wheel alone is a move") {
  Trial game =
      on_table({.south = "velites 72x30 in=A, velites 80x30 in=A", .north = "heavy-foot 72x40"});
  game.move("S2", "90/12").move("S1", "15/0");
  CHECK(game.at("S1") == "72x30");
  CHECK(game.at("S2") == "92x30");
  CHECK(game.fire("S1", "N1").dice() == 1);
}

TEST_CASE("TR-19 a unit steps back half its move, without turning") {
  for (const auto& [troop, half] : {std::pair{"heavy-foot", 4},
                                    {"warband", 4},
                                    {"velites", 6},
                                    {"medium-horse", 9},
                                    {"numidians", 12}}) {
    CHECK(face_to_face(troop, "heavy-foot").furthest("S1", "back:") == half);
  }
  CHECK(on_table({.south = "heavy-foot 72x30", .card = "at-the-run"}).furthest("S1", "back:") == 6);
  CHECK(on_table({.south = "warband 72x30", .card = "at-the-run"}).furthest("S1", "back:") == 4);
  Trial game = on_table({.south = "heavy-foot 72x30 facing=90, heavy-foot 20x30"});
  CHECK(game.make("S1", "back:2.5").at("S1") == "69.5x30");
  CHECK(game.facing("S1") == 90);
  CHECK_FALSE(game.can("S1", "move:15/0"));
  CHECK(on_table({.south = "heavy-foot 72x30, heavy-foot 72x27"}).furthest("S1", "back:") == 1);
}

TEST_CASE("TR-19 it may then shoot but not attack, and enemies have no zone of control") {
  const Trial game = face_to_face("velites", "heavy-foot");
  CHECK_FALSE(Trial(game).make("S1", "back:0.1").can("S1", "attack:N1"));
  CHECK(Trial(game).make("S1", "back:3").fire("S1", "N1").dice() == 1);
  CHECK(face_to_face("velites ^66x36", "heavy-foot").furthest("S1") == 12);
}

TEST_CASE("TR-20 Numidians ride up to 4 legs, of 24 inches in all") {
  Trial game = on_table({.south = "numidians 72x20"}).make("S1", "weave:90/6");
  CHECK_FALSE(game.can("weave:105/1"));
  CHECK_FALSE(game.can("back:1"));
  game.act("weave:-90/6 weave:-90/6");
  CHECK(Trial(game).act("weave:90/1").view().active == north);
  CHECK_FALSE(game.can("move:90/6.1"));
  CHECK(game.act("move:90/6").at("S1") == "72x32");
  CHECK(game.facing("S1") == 0);
  CHECK_FALSE(on_table({.south = "light-horse 72x20"}).can("S1", "weave:90/6"));
}

TEST_CASE("TR-20 only a plain move may end in contact") {
  const Trial game = face_to_face("numidians 66x22.5", "heavy-foot");
  CHECK(Trial(game).make("S1", "weave:90/6").furthest("S1", "move:-90/") == 11.7);
  CHECK(Trial(game).move("S1", "0/12").can("S1", "attack:N1"));
  CHECK(game.furthest("S1", "weave:90/") == 24);
  CHECK_FALSE(game.can("S1", "weave:0/13"));
  CHECK_FALSE(on_table({.south = "numidians 72x20, velites 72x26"}).can("S1", "weave:0/6"));
}

TEST_CASE("TR-21 light infantry pass any friend, and light horse any cavalry, both ways") {
  const std::string light_infantry =
      "javelinmen velites caetrati slingers balearic-slingers archers auxiliaries";
  const std::string light_horse = "light-horse numidians";
  const std::string cavalry = light_horse + " medium-horse heavy-horse";
  const auto is = [](const std::string& troop, const std::string& kinds) {
    return (" " + kinds + " ").contains(" " + troop + " ");
  };
  const auto troops = split(light_infantry + " " + cavalry + " warband heavy-foot elephants");
  for (const std::string& mover : troops) {
    for (const std::string& other : troops) {
      INFO(mover << " through " << other);
      const bool passes = is(mover, light_infantry) || is(other, light_infantry) ||
                          (is(mover, light_horse) && is(other, cavalry)) ||
                          (is(other, light_horse) && is(mover, cavalry));
      CHECK(on_table({.south = mover + " 72x20," + other + " 72x24 left"}).can("S1", "move:0/8") ==
            passes);
    }
  }
}

TEST_CASE("TR-21 nobody ends on a friend or passes an enemy, and passing holds in every move") {
  const Trial game = on_table({.south = "velites 72x20, heavy-foot 72x24, heavy-foot 72x17"});
  CHECK(game.can("S1", "move:0/2"));
  CHECK_FALSE(game.can("S1", "move:0/2.1"));
  CHECK_FALSE(game.can("S1", "move:0/5.9"));
  CHECK(game.furthest("S1") == 12);
  CHECK(game.can("S1", "back:6"));
  CHECK(face_to_face("velites ^72x34", "velites").furthest("S1") == 2);

  const Position behind{.north = "heavy-foot 72x42"};
  CHECK(fall_back(melee("heavy-foot", "velites", behind).roll("flag ...")).moved("N1") == "0x12");
  Trial evading = face_to_face("heavy-foot", "velites", behind).declare("S1", "N1").act("evade");
  CHECK(fall_back(evading.miss()).moved("N1") == "0x12");
}

TEST_CASE("TR-22 a warband goes beyond 8 inches only to reach an enemy unit") {
  const Trial game = face_to_face("warband ^72x24", "heavy-foot");
  for (const std::string inches : {"8", "11.8", "12"}) CHECK(game.can("S1", "move:0/" + inches));
  for (const std::string inches : {"8.1", "11.7"}) CHECK_FALSE(game.can("S1", "move:0/" + inches));
  CHECK(face_to_face("warband ^72x23.7", "heavy-foot").furthest("S1") == 8);
  CHECK(face_to_face("warband ^72x24", "leader 72x36").furthest("S1") == 8);
}

TEST_CASE("TR-22 there are no more charges than battles, and a charger must attack") {
  const Position body{.south = "warband ^80x24 in=A, warband ^88x24 in=A",
                      .north = "heavy-foot ^80x36, heavy-foot ^88x36",
                      .card = "two-centre"};
  Trial game = face_to_face("warband ^72x24 in=A", "heavy-foot", body).move("S1", "0/12");
  CHECK(game.furthest("S3") == 12);
  CHECK(game.move("S2", "0/12").furthest("S3") == 8);
  game.attack("S1", "N1").miss().miss();
  CHECK_FALSE(game.can("done"));

  Position shared = body;
  shared.card = "general-advance";
  shared.south += ", warband ^120x24 right";
  shared.north += ", heavy-foot ^120x36";
  Trial sections = order_all(face_to_face("warband ^72x24 in=A", "heavy-foot", shared).play());
  CHECK(sections.move("S1", "0/12").furthest("S2") == 8);
  CHECK(sections.furthest("S4") == 12);
}

TEST_CASE("TR-22 a charger keeps a battle until it attacks or has no target") {
  Trial game = face_to_face("warband ^68x24", "heavy-foot left=1",
                            {.south = "heavy-foot ^75x36 in=A, heavy-foot ^82x36 in=A",
                             .north = "heavy-foot ^83x36",
                             .card = "two-centre"});
  game.move("S1", "0/12").attack("S2", "N1");
  const Trial missed = Trial(game).miss().miss();
  CHECK_FALSE(missed.can("S3", "attack:N2"));
  CHECK(missed.can("S1", "attack:N1"));
  CHECK(game.roll("heavy ...").act("done").can("S3", "attack:N2"));
}

TEST_CASE("TR-23 a leader rides straight to any point within 18 inches, but not over an enemy") {
  const Trial game =
      on_table({.south = "leader 72x20, heavy-foot 72x25 left", .north = "heavy-foot 62x20"});
  for (const std::string point : {"72x38", "82.8x34.4", "72x2", "65.5x20"}) {
    CHECK(game.can("S1", "move:" + point));
  }
  for (const std::string point : {"72x38.01", "82.8x34.41", "62x20", "56x20"}) {
    CHECK_FALSE(game.can("S1", "move:" + point));
  }
  CHECK(Trial(game).move("S1", "72x38").at("S1") == "72x38");
}

TEST_CASE("TR-23 he may ride out from under an enemy unit") {
  Trial game = on_table({.south = "leader 72x30",
                         .north = "heavy-foot 72x36",
                         .held = "two-centre",
                         .active = north});
  CHECK(game.move("N1", "0/6").again("two-centre").can("S1", "move:72x20"));
}

TEST_CASE("TR-23 he joins the unit that he stops on, unless it has a leader") {
  Trial game = on_table(
      {.south = "leader 72x20, heavy-foot 72x30, heavy-foot 82x30 left, leader 82x30 left"});
  CHECK_FALSE(game.can("S1", "move:80x30"));
  game.move("S1", "74.5x30.5");
  CHECK(game.unit("S1").partner == game.unit("S2").id);
  CHECK_FALSE(game.can("S2", "move:0/1"));
}

TEST_CASE("TR-23 a unit without a leader picks up one that it stops on, in any move") {
  const Trial game = on_table({.south = "heavy-foot 72x30, leader 74x34 left"});
  CHECK(Trial(game).move("S1", "0/4").unit("S2").partner == game.unit("S1").id);
  CHECK(Trial(game).move("S1", "0/8").unit("S2").partner == PieceId::none);

  const Trial driven =
      fall_back(melee("heavy-foot", "heavy-foot", {.north = "leader 73x45"}).roll("flag ..."));
  CHECK(driven.unit("N2").partner == driven.unit("N1").id);

  Trial led = on_table({.south = "heavy-foot 72x30, leader 72x30 left, leader 74x34 left"});
  CHECK(led.move("S1", "0/4").at("S2") == "72x34");
  CHECK(led.unit("S3").partner == PieceId::none);
}

TEST_CASE("TR-23 he leaves from his unit's centre, and only before it moves") {
  const Trial game = on_table({.south = "heavy-foot 72x30, leader 74x30"}).order("S1 S2");
  CHECK(game.can("S2", "move:54x30"));
  CHECK_FALSE(game.can("S2", "move:90.01x30"));
  CHECK(Trial(game).move("S2", "60x30").move("S1", "0/8").at("S2") == "60x30");
  CHECK_FALSE(Trial(game).move("S1", "0/1").can("S2", "move:60x30"));

  Trial lost = melee("heavy-foot", "heavy-foot left=1", {.north = "leader 74x37"});
  CHECK(lost.roll("heavy ...").roll("flag").at("N2") == "72x37");
}

}  // namespace
}  // namespace acies::trial
