// The table, how it is measured, and the troops that stand on it.
#include <array>

#include <fmt/format.h>

#include "core/board/table_map.hpp"
#include "tests/rules/cards/table/fights.hpp"

namespace acies::trial {
namespace {

TEST_CASE("TR-1 the deck, the die, the turn and the banners are those of the hex game") {
  Trial game = melee("heavy-foot", "medium-foot left=2");
  CHECK(game.game().chance().outcomes.size() == 6);
  CHECK(game.roll("medium sword ...").banners(south) == 1);
  const View view = game.end_turn().view();
  CHECK(view.active == north);
  CHECK(view.sides[0].hand_size == 4);
  CHECK(view.discards.size() == 1);
  CHECK(view.deck_size == 60 - 4 - 5 - 1);
}

TEST_CASE("TR-1 there are no hexes, no terrain and no shore") {
  const Trial game = on_table({});
  CHECK(game.game().scenario().hex_map() == nullptr);
  CHECK(game.game().scenario().table_map()->squares.empty());
  CHECK_FALSE(loads_on_table({.edges = "rows = '''\n.F.\n...\n...'''"}));
  CHECK_FALSE(loads_on_table({.rules = "cliffs = true"}));
}

TEST_CASE("TR-3 the table is 144 by 72 inches, measured from the south-west") {
  const Trial game = on_table({.south = "heavy-foot 26x22.01"});
  const TableMap& table = *game.game().scenario().table_map();
  CHECK(table.width == 14400);
  CHECK(table.depth == 7200);
  CHECK(game.unit("S1").place == place(2600, 7200 - 2201));
  CHECK(loads_on_table({.south = "heavy-foot 141x1", .north = "heavy-foot 3x71"}));
  CHECK_FALSE(loads_on_table({.south = "heavy-foot 141.01x1"}));
  CHECK_FALSE(loads_on_table({.north = "heavy-foot 3x71.01"}));
}

TEST_CASE("TR-3 within includes the distance itself, on a slant too") {
  const auto pair = [](const std::string& at) {
    return bodies(on_table({.south = "heavy-foot 50x30 in=A, heavy-foot " + at + " in=A"}));
  };
  CHECK(pair("57.8x34.4") == "S1 S2, S3");  // The corners are 1.8 by 2.4 apart.
  CHECK(pair("57.8x34.41") == "S1, S2, S3");
}

TEST_CASE("TR-4 a unit faces one of 24 ways, and slides by the table of sines") {
  const std::array<int, 7> quarter{0, 259, 500, 707, 866, 966, 1000};
  const auto sine = [&](int heading) {
    const int within_half = heading % 12;
    const int size = quarter.at(static_cast<std::size_t>(std::min(within_half, 12 - within_half)));
    return (heading % 24 < 12 ? size : -size) / 100.0;
  };
  for (int heading = 0; heading < 24; ++heading) {
    Trial game = on_table({.south = fmt::format("velites 72x36 facing={}", 15 * heading)});
    CHECK(game.move("S1", "0/10").moved("S1") ==
          fmt::format("{}x{}", sine(heading), sine(heading + 6)));
    CHECK(game.facing("S1") == 15 * heading);
  }
  CHECK_FALSE(loads_on_table({.south = "velites 72x36 facing=10"}));
  CHECK_FALSE(on_table({.south = "velites 72x36"}).can("S1", "move:10/1"));
}

TEST_CASE("TR-4 halves are rounded away from zero") {
  // 12.5 inches at 15 degrees is 3.235 to the side.
  const auto ride = [](const std::string& facing) {
    return on_table({.south = "light-horse 72x36 " + facing}).move("S1", "0/12.5").moved("S1");
  };
  CHECK(ride("facing=15") == "3.24x12.07");
  CHECK(ride("facing=195") == "-3.24x-12.07");
}

TEST_CASE("TR-5 bases are 6 wide, 2 or 3 deep, and twice as deep when strong") {
  for (const auto& [troop, depth] : {std::pair{"heavy-foot 72x36", 200},
                                     {"heavy-foot 72x36 left=1", 200},
                                     {"light-horse 72x36", 300},
                                     {"elephants 72x36", 300},
                                     {"warband 72x36 size=150", 400},
                                     {"warband 72x36 size=200 left=1", 400},
                                     {"medium-horse 72x36 size=150", 600}}) {
    INFO(std::string(troop));
    const Trial game = on_table({.south = troop, .north = "heavy-foot ^72x44"});
    CHECK(game.unit("S1").width == 600);
    CHECK(game.unit("S1").depth == depth);
    CHECK(game.unit("S1").ranks == (depth > 300 ? 2 : 1));
    CHECK(game.furthest("S1") == 8 - (depth / 200.0));
  }
}

TEST_CASE("TR-5 a lone leader blocks nothing, and an attached one is as large as his unit") {
  CHECK(on_table({.south = "heavy-foot 72x30", .north = "leader 72x34"}).furthest("S1") == 8);
  Trial game = melee("heavy-foot", "heavy-foot", {.south = "heavy-foot 81x35, leader 81x35"});
  CHECK(game.roll("helmet ...").blocks("N1") == 3);
}

TEST_CASE("TR-6 a front edge reaches a quarter of an inch") {
  CHECK(face_to_face("heavy-foot ^72x35.75", "heavy-foot").can("S1", "attack:N1"));
  CHECK_FALSE(face_to_face("heavy-foot ^72x35.74", "heavy-foot").can("S1", "attack:N1"));
  CHECK(face_to_face("heavy-foot ^65.75x36", "heavy-foot").can("S1", "attack:N1"));
  CHECK_FALSE(face_to_face("heavy-foot ^65.74x36", "heavy-foot").can("S1", "attack:N1"));
}

TEST_CASE("TR-6 an enemy at the side is in contact, but out of reach") {
  const Position far{.north = "heavy-foot ^72x44"};
  const Trial touched = face_to_face("velites", "heavy-foot 78.25x34.5", far);
  CHECK(touched.options("attack", "S1").empty());
  CHECK(touched.options("fire", "S1").empty());
  CHECK(face_to_face("velites", "heavy-foot 78.26x34.5", far).options("fire", "S1") == "N1 N2");
}

TEST_CASE("TR-6 touching is not overlap, and units do not square up") {
  CHECK(loads_on_table({.south = "heavy-foot 72x35", .north = "heavy-foot 72x37"}));
  CHECK_FALSE(loads_on_table({.south = "heavy-foot 72x35", .north = "heavy-foot 72x36.99"}));

  Trial game = face_to_face("heavy-foot 72x30", "heavy-foot");
  CHECK(game.furthest("S1", "move:30/") == 4.1);
  game.move("S1", "30/4.1").attack("S1", "N1").miss().miss();
  CHECK(game.at("S1") == "74.05x33.55");
  CHECK(game.facing("S1") == 30);
  CHECK(game.facing("N1") == 180);
}

TEST_CASE("TR-7 adjacent is within 3 inches, for links, support and helmets") {
  for (const auto& [x, adjacent] : {std::pair<std::string, bool>{"81", true}, {"81.01", false}}) {
    INFO(x);
    const std::string beside = "heavy-foot " + x + "x35 in=A, leader " + x + "x35";
    Trial game = melee("heavy-foot in=A", "heavy-foot",
                       {.south = beside, .north = "heavy-foot 63x37, heavy-foot " + x + "x37"});
    CHECK(bodies(game).starts_with("S1 S2") == adjacent);
    CHECK(game.roll("helmet flag ...").blocks("N1") == (adjacent ? 3 : 4));
    CHECK(game.can("ignore:1") == adjacent);
  }
}

TEST_CASE("TR-7 an enemy that is only adjacent cannot be fought, and does not stop shooting") {
  const Trial game = face_to_face("velites ^72x35", "heavy-foot");
  CHECK_FALSE(game.can("S1", "attack:N1"));
  CHECK(game.can("S1", "fire:N1"));
}

TEST_CASE("TR-8 a slide goes in tenths of an inch, up to an enemy, a friend or the edge") {
  const Trial game = face_to_face("light-horse ^72x31.75", "heavy-foot");
  CHECK(game.furthest("S1") == 4.2);
  CHECK(game.can("S1", "move:0/1.1"));
  CHECK_FALSE(game.can("S1", "move:0/1.05"));
  CHECK(on_table({.south = "light-horse ^72x30, heavy-foot 77.9x34"}).furthest("S1") == 3);
  CHECK(on_table({.south = "light-horse ^72x69"}).furthest("S1") == 3);
  // The leading corner is 2.37 inches north of the centre, and gains 0.866 with each inch.
  CHECK(on_table({.south = "heavy-foot 72x66 facing=30"}).furthest("S1") == 4.1);
}

TEST_CASE("TR-8 friends that already overlap can move apart") {
  Trial game = on_table({.south = "medium-foot 72x35 in=I column, heavy-foot 72x31 in=I,"
                                  "triarii 72x27 in=I",
                         .card = "four-centre three-centre"});
  game.move("S1", "90/1").again("three-centre").make("S1", "disband");
  REQUIRE(game.at("S2") == "72x32");
  CHECK(game.can("S1", "move:0/3"));
  CHECK_FALSE(game.can("S1", "move:0/2.9"));
}

TEST_CASE("TR-9 other troops go 8 inches for one hex, and 6 for each of several") {
  struct Scaled {
    std::string troop;
    int move, range, flag;
  };
  for (const auto& [troop, move, range, flag] : {Scaled{"archers", 12, 18, 12},
                                                 {"phalanx", 8, 0, 8},
                                                 {"heavy-archers", 8, 18, 8},
                                                 {"camels", 18, 0, 18},
                                                 {"horse-archers", 24, 18, 24},
                                                 {"heavy-chariots", 12, 0, 12},
                                                 {"war-machines", 8, 36, 8}}) {
    INFO(troop);
    CHECK(on_table({.south = troop + " 72x20"}).furthest("S1") == move);
    const auto fires = [&](double gap) {
      return face_to_face(fmt::format("{} ^72x20", troop),
                          fmt::format("heavy-foot ^72x{}", 20 + gap))
          .can("S1", "fire:N1");
    };
    CHECK(fires(std::max(range, 1)) == (range > 0));
    CHECK_FALSE(fires(range + 0.5));
    CHECK(fall_back(melee("heavy-foot", troop).roll("flag ...")).moved("N1") ==
          fmt::format("0x{}", flag));
  }
}

struct Row {
  std::string troop;
  std::string symbol;
  int blocks, move, range, dice;
  bool swords;
  int flag;
  std::string evades;  ///< Of the attackers that are tried below.
  bool bonus;
};

const std::string anyone = "heavy-foot light-horse heavy-horse elephants";

// Elephants copy the 5 dice of the heavy foot that they meet here.
const std::vector<Row> rows{
    {"javelinmen", "light", 4, 12, 12, 2, false, 12, anyone, false},
    {"velites", "light", 4, 12, 12, 3, true, 12, anyone, false},
    {"caetrati", "light", 4, 12, 12, 3, true, 12, anyone, false},
    {"slingers", "light", 4, 12, 18, 2, false, 12, anyone, false},
    {"balearic-slingers", "light", 4, 12, 18, 2, false, 12, anyone, false},
    {"warband", "medium", 4, 8, 0, 3, true, 12, "", true},
    {"medium-foot", "medium", 4, 8, 0, 4, true, 8, "", false},
    {"heavy-foot", "heavy", 4, 8, 0, 5, true, 8, "", false},
    {"triarii", "heavy", 3, 8, 0, 5, true, 8, "", false},
    {"light-horse", "light", 3, 24, 12, 2, false, 24, anyone, true},
    {"numidians", "light", 3, 24, 12, 2, false, 24, anyone, true},
    {"medium-horse", "medium", 3, 18, 0, 3, true, 18, "heavy-foot heavy-horse elephants", true},
    {"heavy-horse", "heavy", 3, 18, 0, 4, true, 18, "heavy-foot elephants", true},
    {"elephants", "heavy", 2, 12, 0, 5, true, 0, "", true},
};

TEST_CASE("TR-10 each troop has its class, blocks, move and range") {
  for (const Row& row : rows) {
    INFO(row.troop);
    const Trial game = on_table({.south = row.troop + " 72x20"});
    CHECK(game.unit("S1").mark == row.symbol);
    CHECK(game.blocks("S1") == row.blocks);
    CHECK(game.furthest("S1") == row.move);
    const auto fires = [&](double gap) {
      return face_to_face(row.troop + " ^72x20", fmt::format("heavy-foot ^72x{:.2f}", 20 + gap))
          .can("S1", "fire:N1");
    };
    CHECK(fires(std::max(row.range, 1)) == (row.range > 0));
    CHECK_FALSE(fires(row.range + 0.01));
  }
}

TEST_CASE("TR-10 each troop has its dice, swords and retreat") {
  for (const Row& row : rows) {
    INFO(row.troop);
    const std::string worn = row.troop + " left=2";
    Trial attack = melee(worn, "heavy-foot");
    CHECK(attack.dice() == row.dice);
    CHECK(attack.roll("sword ...").blocks("N1") == (row.swords ? 3 : 4));
    Trial back = melee("heavy-foot", worn).miss();
    CHECK(back.dice() == row.dice);
    CHECK(back.roll("sword ...").blocks("S1") == (row.swords ? 3 : 4));
    CHECK(fall_back(melee("heavy-foot", worn).roll("flag ...")).moved("N1") ==
          fmt::format("0x{}", row.flag));
  }
}

TEST_CASE("TR-10 each troop evades and makes bonus attacks like its kind on hexes") {
  for (const Row& row : rows) {
    INFO(row.troop);
    for (const std::string& attacker : split(anyone)) {
      INFO(attacker);
      CHECK(face_to_face(attacker, row.troop).declare("S1", "N1").can("evade") ==
            row.evades.contains(attacker));
    }
    Trial game = melee(row.troop, "heavy-foot left=1", {.north = "heavy-foot ^72x44"});
    CHECK(game.roll("heavy ...").act("advance").can("attack:N2") == row.bonus);
  }
}

TEST_CASE("TR-11 strong units have more blocks, but no more dice") {
  for (const auto& [troop, blocks, dice] : {std::tuple{"heavy-foot size=150", 5, 5},
                                            {"heavy-foot size=200", 6, 5},
                                            {"medium-horse size=150", 4, 3},
                                            {"warband size=200", 6, 4},
                                            {"warband size=200 left=4", 4, 4},
                                            {"warband size=200 left=3", 3, 3},
                                            {"warband size=150 left=3", 3, 3}}) {
    INFO(std::string(troop));
    const Trial game = melee(troop, "heavy-foot");
    CHECK(game.blocks("S1") == blocks);
    CHECK(game.dice() == dice);
  }
  CHECK(melee("heavy-foot", "warband size=200 left=4").roll("flag ...").can("ignore:1"));
  CHECK_FALSE(melee("heavy-foot", "warband size=200 left=3").roll("flag ...").can("ignore:1"));
}

TEST_CASE("TR-12 a veteran ignores one sword or one flag, as its owner chooses on seeing them") {
  const Trial asked = melee("heavy-foot", "heavy-foot veteran").roll("sword sword flag flag ...");
  CHECK(asked.view().to_act == north);
  CHECK(asked.blocks("N1") == 4);

  const Trial sword = Trial(asked).act("ignore:sword");
  CHECK(sword.blocks("N1") == 3);
  CHECK(fall_back(sword).moved("N1") == "0x16");

  Trial flag = Trial(asked).act("done");
  CHECK(flag.blocks("N1") == 2);
  CHECK(flag.options("ignore") == "0 1");
  CHECK(fall_back(flag.act("ignore:1")).moved("N1") == "0x8");
}

TEST_CASE("TR-12 it has the choice in every roll, on top of other reasons to stand") {
  CHECK(melee("heavy-foot veteran", "heavy-foot").miss().roll("sword ...").blocks("S1") == 4);
  CHECK(shot("velites", "heavy-foot veteran").roll("flag flag").options("ignore") == "0 1");
  Trial led = melee("heavy-foot", "heavy-foot veteran", {.north = "leader 72x37"});
  CHECK(led.roll("flag flag flag ...").options("ignore") == "0 1 2");

  Trial twice = melee("heavy-foot", "heavy-foot ^75x36 veteran", {.south = "heavy-foot ^78x36"});
  twice.roll("sword ...").miss().attack("S2", "N1").roll("sword heavy ...");
  CHECK(twice.blocks("N1") == 3);
}

TEST_CASE("TR-12 against elephants it chooses before their swords roll again, or afterwards") {
  const Trial asked = melee("elephants", "medium-foot veteran").roll("sword light light light");
  const Trial at_once = Trial(asked).act("ignore:sword");
  CHECK(at_once.blocks("N1") == 4);
  CHECK(at_once.target() == "S1");

  Trial later = Trial(asked).act("done");
  CHECK(Trial(later).roll("flag").options("ignore") == "0 1");
  CHECK(later.roll("sword").act("ignore:sword").blocks("N1") == 3);
  CHECK(later.target() == "S1");
}

TEST_CASE("TR-12 one of a veteran's helmets hits hand to hand, and all do with a leader") {
  const std::string helmets = "helmet helmet ...";
  CHECK(melee("heavy-foot veteran", "heavy-foot").roll(helmets).blocks("N1") == 3);
  CHECK(melee("heavy-foot", "heavy-foot veteran").miss().roll(helmets).blocks("S1") == 3);
  CHECK(shot("caetrati veteran", "heavy-foot").roll(helmets).blocks("N1") == 4);
  for (const std::string leader : {"leader 72x35", "leader 72x31"}) {
    Trial game = melee("heavy-foot veteran", "heavy-foot", {.south = leader});
    CHECK(game.roll(helmets).blocks("N1") == 2);
  }
}

TEST_CASE("TR-13 velites and caetrati evade anyone, and elephants have 2 dice against them") {
  for (const std::string troop : {"velites", "caetrati"}) {
    for (const Row& attacker : rows) {
      INFO(troop << " from " << attacker.troop);
      CHECK(face_to_face(attacker.troop, troop).declare("S1", "N1").can("evade"));
    }
    CHECK(melee("elephants", troop).dice() == 2);
    CHECK(melee(troop, "elephants").miss().dice() == 2);
  }
}

}  // namespace
}  // namespace acies::trial
