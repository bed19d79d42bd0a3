// Retreats, evades, leaders on the run, and elephants.
#include <fmt/format.h>

#include "tests/rules/cards/table/fights.hpp"

namespace acies::trial {
namespace {

/// Northern foot with `room` inches behind them to the table's edge. If `hemmed`, enemies touch
/// both their sides, so that they can only go straight back.
Trial near_edge(const std::string& troop, double room, bool hemmed = true,
                const std::string& traits = "") {
  const std::string sides =
      fmt::format("heavy-foot 66x{0:.2f} left, heavy-foot 78x{0:.2f} left", 71 - room);
  return face_to_face(fmt::format("heavy-foot ^72x{:.2f}", 70 - room),
                      fmt::format("{} ^72x{:.2f} {}", troop, 70 - room, traits),
                      {.south = hemmed ? sides : ""});
}

Trial flagged(const std::string& troop, const Position& rest = {}) {
  return melee("heavy-foot", troop, rest).roll("flag ...");
}

TEST_CASE("TR-32 a unit falls back towards its baseline, straight or 30 degrees aside") {
  const Trial northern = flagged("heavy-foot");
  CHECK(northern.view().to_act == north);
  CHECK(northern.options("retreat") == "left right straight");
  CHECK(fall_back(northern, "left").moved("N1") == "4x6.93");
  CHECK(fall_back(northern, "right").moved("N1") == "-4x6.93");
  CHECK(fall_back(northern, "right").facing("N1") == 180);

  const Trial southern = melee("heavy-foot", "heavy-foot").miss().roll("flag ...");
  CHECK(fall_back(southern).moved("S1") == "0x-8");
  CHECK(fall_back(southern, "left").moved("S1") == "-4x-6.93");
  CHECK(fall_back(southern, "right").moved("S1") == "4x-6.93");

  const Trial sideways = fall_back(flagged("heavy-foot 72x39 facing=90"));
  CHECK(sideways.moved("N1") == "0x8");
  CHECK(sideways.facing("N1") == 90);
}

TEST_CASE("TR-32 it goes on until it is clear of a friend, or else stops short of the friend") {
  const auto goes = [](const std::string& friends) {
    return fall_back(flagged("heavy-foot", {.north = friends})).moved("N1");
  };
  CHECK(goes("heavy-foot 72x45.55") == "0x6.5");
  CHECK(goes("velites 72x45") == "0x10");
  CHECK(goes("velites 72x45, velites 72x48") == "0x13");
  CHECK(goes("velites 72x45, heavy-foot 72x48") == "0x6");
}

TEST_CASE("TR-32 less than an inch is no move") {
  const auto goes = [](double room) {
    return fall_back(near_edge("heavy-foot", room).attack("S1", "N1").roll("flag ...")).moved("N1");
  };
  CHECK(goes(0.9) == "0x0");
  CHECK(goes(1) == "0x1");
}

TEST_CASE("TR-33 each flag owes its distance, and elephants drive horses 6 inches further") {
  CHECK(fall_back(melee("heavy-foot", "heavy-foot").roll("flag flag flag ...")).moved("N1") ==
        "0x24");
  const auto from_elephants = [](const std::string& troop, const std::string& faces) {
    return fall_back(melee("elephants ^72x6", troop + " ^72x6").roll(faces)).moved("N1");
  };
  CHECK(from_elephants("medium-horse", "flag ...") == "0x24");
  CHECK(from_elephants("light-horse", "flag flag") == "0x60");
  CHECK(from_elephants("heavy-foot", "flag ...") == "0x8");
}

TEST_CASE("TR-33 a block is lost for each 8 or 6 inches not made, to the nearest") {
  struct Case {
    std::string troop;
    std::string flags;
    double room;
    int lost;
  };
  for (const auto& [troop, flags, room, lost] : {Case{"medium-foot", "flag", 4.1, 0},
                                                 {"medium-foot", "flag", 4, 1},
                                                 {"medium-foot", "flag", 0, 1},
                                                 {"heavy-foot", "flag flag", 4.1, 1},
                                                 {"heavy-foot", "flag flag", 4, 2},
                                                 {"heavy-foot", "flag flag flag", 4, 3},
                                                 {"triarii", "flag", 4.1, 0},
                                                 {"velites", "flag", 9.1, 0},
                                                 {"velites", "flag", 9, 1},
                                                 {"velites", "flag", 3.1, 1},
                                                 {"velites", "flag", 3, 2},
                                                 {"warband", "flag", 9, 1},
                                                 {"warband", "flag", 3, 2}}) {
    INFO(troop << " " << flags << " " << room);
    Trial game = near_edge(troop, room, true, "blocks=4").attack("S1", "N1").roll(flags + " ...");
    if (troop == "warband") game.act("ignore:0");
    CHECK(fall_back(game).blocks("N1") == 4 - lost);
  }
}

TEST_CASE("TR-33 the owner must take a direction that loses least") {
  CHECK(flagged("heavy-foot", {.south = "heavy-foot 67x42 left"}).moved("N1") == "4x6.93");
  // Straight back makes 4 inches and costs a block. A slant makes 4.6 and costs none.
  Trial game = near_edge("heavy-foot", 4, false).attack("S1", "N1").roll("flag ...");
  CHECK(game.options("retreat") == "left right");
}

TEST_CASE("TR-33 a unit that cannot move battles back, and one that moves lets its attacker on") {
  const Trial stuck = fall_back(near_edge("heavy-foot", 0.9).attack("S1", "N1").roll("flag ..."));
  CHECK(stuck.blocks("N1") == 3);
  CHECK(stuck.target() == "S1");
  Trial gone = fall_back(near_edge("heavy-foot", 1).attack("S1", "N1").roll("flag ..."));
  CHECK(gone.act("advance").moved("S1") == "0x1");
}

TEST_CASE("TR-33 lone leaders neither block a retreat nor end it") {
  const Trial game =
      fall_back(flagged("heavy-foot", {.south = "leader 72x40 left", .north = "leader 72x42"}));
  CHECK(game.moved("N1") == "0x8");
  CHECK(game.blocks("N1") == 4);
  CHECK(game.at("N2") == "72x42");
  CHECK(game.at("S2") == "72x40");
}

Trial evading(Trial game) { return game.declare("S1", "N1").act("evade"); }

TEST_CASE("TR-34 every evade is 12 inches, after a roll in which only symbols hit") {
  for (const std::string troop : {"velites", "numidians", "medium-horse", "heavy-horse"}) {
    INFO(troop);
    Trial game = evading(face_to_face("heavy-foot", troop));
    const int blocks = game.blocks("N1");
    game = fall_back(game.roll(fmt::format("{} sword flag ...", game.unit("N1").mark)));
    CHECK(game.blocks("N1") == blocks - 1);
    CHECK(game.moved("N1") == "0x12");
    CHECK(game.view().active == north);
  }
}

TEST_CASE("TR-34 it needs 6 inches, goes as far as any direction allows, and loses nothing") {
  CHECK_FALSE(near_edge("velites", 5.9).declare("S1", "N1").can("evade"));
  const Trial cramped = evading(near_edge("velites", 6)).miss();
  CHECK(cramped.moved("N1") == "0x6");
  CHECK(cramped.blocks("N1") == 4);

  CHECK(near_edge("velites", 5.2, false).declare("S1", "N1").can("evade"));
  CHECK(evading(near_edge("velites", 7, false)).miss().options("retreat") == "left right");
  CHECK(evading(near_edge("velites", 12, false)).miss().options("retreat") ==
        "left right straight");
  const Trial barred = face_to_face("heavy-foot", "velites", {.south = "heavy-foot 67x46 left"});
  CHECK(evading(barred).miss().moved("N1") == "6x10.39");
}

TEST_CASE("TR-35 two adjacent friends of any command, or lone leaders, are support") {
  const auto supported = [](const std::string& friends) {
    return flagged("heavy-foot", {.north = friends}).can("ignore:1");
  };
  CHECK(supported("heavy-foot 63x37 left, velites 72x42 right"));
  CHECK(supported("heavy-foot 63x37, leader 78x37"));
  CHECK(supported("leader 66x37, leader 78x37"));
  CHECK_FALSE(supported("heavy-foot 63x37, leader 78.01x37"));
  CHECK_FALSE(supported("heavy-foot 63x37, leader 63x37"));
}

TEST_CASE("TR-35 helmets hit with a leader attached or adjacent") {
  for (const auto& [at, hits] : {std::pair{"72x35", 2}, {"72x31", 2}, {"72x30.99", 0}}) {
    Trial game = melee("heavy-foot", "heavy-foot", {.south = fmt::format("leader {} left", at)});
    CHECK(game.roll("helmet helmet ...").blocks("N1") == 4 - hits);
  }
}

TEST_CASE("TR-35 a lone leader is shot at like a unit, and attacked from above or within an inch") {
  CHECK(face_to_face("velites", "leader 72x48").can("S1", "fire:N1"));
  CHECK_FALSE(face_to_face("velites", "leader 72x48.01").can("S1", "fire:N1"));
  CHECK_FALSE(
      face_to_face("velites", "leader 72x48", {.north = "heavy-foot 72x42"}).can("S1", "fire:N1"));
  CHECK(melee("heavy-foot", "leader 72x37").roll("helmet ...").banners(south) == 1);
  CHECK_FALSE(face_to_face("heavy-foot", "leader 72x37.01").can("S1", "attack:N1"));
  CHECK(face_to_face("medium-horse", "leader 72x38").move("S1", "0/4.8").can("S1", "attack:N1"));
  CHECK_FALSE(
      face_to_face("medium-horse", "leader 72x38").move("S1", "0/5.2").can("S1", "attack:N1"));
}

/// A lone northern leader at 72x37 has survived an attack.
Trial fleeing(const Position& rest = {}) {
  return melee("heavy-foot", "leader 72x37", rest).miss();
}

TEST_CASE("TR-35 he flees 6 to 18 inches towards his baseline, or less to a unit that needs him") {
  const Trial game = fleeing({.south = "heavy-foot 64x48 left",
                              .north = "heavy-foot 85x37, heavy-foot 80x48, leader 80x48"});
  for (const std::string point : {"72x43", "72x55", "88x43", "85x37.5"}) {
    CHECK(game.can("retreat:" + point));
  }
  for (const std::string point : {"72x42.99", "72x55.01", "85x37", "64x48", "80x48", "off"}) {
    CHECK_FALSE(game.can("retreat:" + point));
  }
  CHECK(Trial(game).act("retreat:72x43").at("N1") == "72x43");
  CHECK(Trial(game).act("retreat:85x37.5").unit("N1").partner == game.unit("N2").id);
}

TEST_CASE("TR-35 within 18 inches of his baseline he may leave, for no banner") {
  CHECK_FALSE(melee("heavy-foot ^72x53", "leader 72x53.99").miss().can("retreat:off"));
  Trial game = melee("heavy-foot ^72x53", "leader 72x54", {.south = "velites 72x60 left"}).miss();
  CHECK(game.act("retreat:off").roll("flag flag flag").leaders(north).empty());
  CHECK(game.banners(south) == 0);
}

TEST_CASE("TR-35 each enemy that he crosses rolls, nearest first, but not one that he starts in") {
  Trial game =
      fleeing({.south = "heavy-foot 72x48 left, javelinmen 72x42 left"}).act("retreat:72x52");
  CHECK(Trial(game).roll("helmet flag").banners(south) == 1);
  CHECK(game.roll("sword flag").dice() == 5);
  CHECK(game.miss().at("N1") == "72x52");

  Trial covered = face_to_face("medium-horse", "leader 72x38").move("S1", "0/4");
  CHECK(covered.attack("S1", "N1").miss().act("retreat:72x50").view().active == north);
}

TEST_CASE("TR-35 with no point to go to, he is killed") {
  const auto led = [](int x, double y) {
    return fmt::format("medium-horse {0}x{1} size=150, leader {0}x{1},", x, y);
  };
  std::string wall;
  for (int x = 57; x <= 87; x += 6) wall += led(x, 45.5) + led(x, 51.5);
  CHECK(fleeing({.north = wall}).can("retreat:72x55"));
  CHECK(fleeing({.north = wall + led(69, 57.5) + led(75, 57.5)}).banners(south) == 1);
}

/// Northern elephants at 72x37.5 have been shot at, and have panicked.
Trial rampage(const Position& rest) {
  return shot("slingers ^72x20", "elephants", rest).roll("flag ...").roll("flag");
}

TEST_CASE("TR-43 elephants copy dice, roll swords again and have thick hides") {
  for (const auto& [troop, dice] : {std::pair{"slingers", 2},
                                    {"warband", 3},
                                    {"medium-foot", 4},
                                    {"triarii", 5},
                                    {"numidians", 2},
                                    {"heavy-horse", 4},
                                    {"elephants", 3}}) {
    CHECK(melee("elephants", troop).dice() == dice);
  }
  CHECK(melee("elephants", "slingers").roll("sword flag sword light").blocks("N1") == 1);
  CHECK(melee("heavy-foot", "elephants").roll("sword sword heavy ...").blocks("N1") == 1);
  CHECK(melee("heavy-horse", "elephants").roll("heavy heavy ...").blocks("N1") == 1);
}

TEST_CASE("TR-43 TR-44 a die is rolled for each flag, and without a flag they stand and fight") {
  Trial game =
      melee("heavy-foot", "elephants", {.north = "velites 72x41"}).roll("flag flag flag ...");
  game.roll("helmet sword heavy");
  CHECK(game.moved("N1") == "0x0");
  CHECK(game.blocks("N1") == 2);
  CHECK(game.blocks("N2") == 4);
  CHECK(game.due() == "CH-31 S1");
}

TEST_CASE("TR-44 no die is rolled for a flag that they ignore") {
  const Trial game = melee("heavy-horse", "elephants").roll("flag flag ...");
  CHECK(Trial(game).act("ignore:1").roll("light").due() == "CH-31 S1");
  CHECK(Trial(game).act("ignore:0").roll("light light").due() == "CH-31 S1");
}

TEST_CASE(
    "TR-45 a rampage rolls 2 dice at all within 8 inches, nearest first, then from the west") {
  Trial game =
      rampage({.south = "heavy-foot 72x48 left, heavy-foot 86.01x37 left, heavy-foot 72x43 left",
               .north = "heavy-foot 58x37, heavy-foot 80x37, heavy-foot 64x38,"
                        "heavy-foot 64x36"});
  for (const std::string piece : {"N5", "N4", "N3", "S4", "N2", "S2"}) {
    CHECK(game.target() == piece);
    CHECK(game.roll("heavy sword").blocks(piece) == 3);
  }
  CHECK(game.dice() == 0);
  CHECK(game.blocks("S3") == 4);
}

TEST_CASE("TR-45 flags do nothing, checks follow each roll, and leaders flee after the last") {
  Trial game = rampage({.south = "leader 81x37 left",
                        .north = "leader 72x40, heavy-foot 64x37, leader 64x37, heavy-foot 72x47"});
  CHECK(game.target() == "N2");
  CHECK(game.roll("flag sword").target() == "N3");
  CHECK(game.roll("heavy flag").due() == "CH-39 N4");
  CHECK(game.miss().target() == "S2");
  CHECK(game.roll("helmet flag").banners(north) == 1);
  CHECK(game.target() == "N5");
  CHECK(game.roll("flag flag").moved("N5") == "0x0");
  CHECK(game.act("retreat:72x52").at("N2") == "72x52");
}

TEST_CASE("TR-46 the elephants are then lost, and an attacker that survives may advance") {
  const Trial game = melee("heavy-foot left=2", "elephants").roll("flag ...").roll("flag");
  Trial lives = Trial(game).roll("heavy flag");
  CHECK(lives.blocks("N1") == 0);
  CHECK(lives.banners(south) == 1);
  CHECK(lives.act("advance").moved("S1") == "0x8");
  CHECK(Trial(game).roll("heavy heavy").view().active == north);
}

TEST_CASE("TR-46 their banner falls at the same instant as those of the rampage") {
  const Position last{.more = "banners = { Romans = 5, Britons = 5 }"};
  const Trial game = melee("heavy-foot left=1", "elephants", last).roll("flag ...").roll("flag");
  CHECK(Trial(game).roll("heavy flag").outcome() == "draw");
  CHECK(Trial(game).roll("flag flag").outcome() == "south");
}

TEST_CASE("TR-46 their leader is checked with one die, unless this roll has checked him") {
  const Position led{.north = "leader 72x37.5"};
  const Trial game = rampage(led);
  CHECK(game.due() == "CH-39 N2");
  CHECK(Trial(game).roll("helmet").banners(south) == 2);
  CHECK(Trial(game).roll("sword").can("retreat:72x50"));

  Trial hurt = shot("slingers ^72x20", "elephants", led).roll("heavy flag").roll("helmet sword");
  CHECK(hurt.roll("flag").can("retreat:72x50"));
}

}  // namespace
}  // namespace acies::trial
