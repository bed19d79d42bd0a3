// What changes when the odds game is played on the open table. Lengths in layouts are tenths of a
// millimetre, and in action words millimetres.
#include <array>

#include <fmt/format.h>

#include "core/scenario/refight.hpp"
#include "tests/rules/odds/battle.hpp"

namespace acies::odds_trial {
namespace {

Battle laid(const std::string& romans, const std::string& persians = "",
            const std::string& ground = "") {
  return {table, {.south = romans, .north = persians, .ground = ground}};
}

std::string odds(const std::string& attacker, const std::string& defender,
                 const std::string& ground = "") {
  return laid(attacker, defender, ground).odds("s1", "n1");
}

/// What heavy archers at 2000x3000, facing north, need against the first of `enemies`.
int needs(const std::string& enemies, const std::string& ground = "") {
  return laid("heavy-archers @2000x3000", enemies, ground).end_turn().needs("s1", "n1");
}

TEST_CASE("OT-1 a movement point is a base's width, 40 mm") {
  const Battle game = laid("phalanx @2000x3000, heavy-horse @3000x3000");
  CHECK(game.piece("s1").width == 400);
  CHECK(game.march("s1") == 40);
  CHECK(game.march("s2") == 200);
}

TEST_CASE("OT-2 places are tenths of a millimetre, east and south of the north-west corner") {
  Battle game = laid("archers @201x103/12, archers @2001x3003/6");
  CHECK(game.piece("s1").place == place(201, 103));
  CHECK(game.move("s1", "forward:1").at("s1") == "201x113/12");
  CHECK(game.move("s2", "forward:1").at("s2") == "2011x3003/6");
}

TEST_CASE("OT-3 OT-4 each of 24 headings leads where the table of sines says") {
  constexpr std::array east{0, 324, 625, 884, 1083, 1207, 1250, 1207, 1083, 884, 625, 324};
  const auto sine = [&](std::size_t heading) {
    return heading % 24 < 12 ? east[heading % 12] : -east[heading % 12];
  };
  for (std::size_t heading = 0; heading < 24; ++heading) {
    CHECK(laid(fmt::format("light-horse @3000x2600/{}", heading))
              .move("s1", "forward:125")
              .at("s1") ==
          fmt::format("{}x{}/{}", 3000 + sine(heading), 2600 - sine(heading + 6), heading));
  }
}

TEST_CASE("OT-4 OT-6 cores stay on the table, and touch no other and no closed ground") {
  const auto fits = [](const char* units, const char* ground = "") {
    return loads(table, {.south = units, .ground = ground});
  };
  CHECK(fits("archers @2000x3000, archers @2391x3000"));
  CHECK_FALSE(fits("archers @2000x3000, archers @2390x3000"));
  CHECK(fits("archers @2000x3000, light-horse @2000x3241"));
  CHECK_FALSE(fits("archers @2000x3000, light-horse @2000x3240"));
  CHECK(fits("archers @195x95, archers @6205x3000, archers @3000x5105"));
  for (const char* unit :
       {"archers @194x3000", "archers @3000x94", "archers @6206x3000", "archers @3000x5106"}) {
    CHECK_FALSE(fits(unit));
  }
  CHECK(fits("archers @2996x2600", "water G7"));
  CHECK_FALSE(fits("archers @2995x2600", "water G7"));
  CHECK(fits("archers @2995x2600", "forest G7"));
  CHECK_FALSE(fits("heavy-chariots @2995x2600", "forest G7"));
  CHECK(laid("archers @2000x495").march("s1") == 40);
  CHECK(laid("archers @2000x494").march("s1") == 39);
}

TEST_CASE("OT-6 a reinforcement waits while a lone leader is under its base") {
  CHECK(laid("archers @2000x3000 arrives=1", "leader @2200x3100").state("s1") == "reserve");
  CHECK(laid("archers @2000x3000 arrives=1", "leader @2201x3100").state("s1") == "good");
}

TEST_CASE("OT-5 a unit is in the square that holds its centre") {
  CHECK(odds("warband @2800x2500", "warband @2800x2300", "hill H6") == "1-2");
  CHECK(odds("warband @2800x2500", "warband @2799x2300", "hill H6") == "1-1");
  CHECK(odds("warband @3000x2400", "warband @3000x2200", "ford H7") == "1-2");
  CHECK(odds("warband @3000x2399", "warband @3000x2199", "ford H7") == "1-1");
}

TEST_CASE("OT-5 a hex battle comes to the table with a square for each hex") {
  const Layout layout{
      .south = "heavy-foot G7, archers B3/2", .north = "phalanx I7/6", .ground = "marsh G6"};
  const Battle game(refight(read_scenario(scenario_text(Board::hexes, layout)).value(), "", "table")
                        .value()
                        .scenario);
  CHECK(game.at("s1") == "2600x2600/0");
  CHECK(game.at("s2") == "600x1000/4");
  CHECK(game.at("n1") == "3400x2600/20");
  CHECK(game.march("s1") == 50);
}

TEST_CASE("OT-7 a march pays for the ground under its centre, and has no free step") {
  CHECK(laid("heavy-foot @3000x2500", "", "marsh 6").march("s1") == 45);
  CHECK(laid("phalanx @3000x2300", "", "marsh 6").march("s1") == 20);
  CHECK(laid("phalanx @3000x2300", "", "marsh G6 I6").march("s1") == 40);
}

TEST_CASE("OT-7 a march is whole millimetres, forwards, measured from where the order began") {
  const Battle game = laid("heavy-horse @2000x3000/1");
  for (const char* word : {"forward:0", "forward:-10", "forward:0.5", "forward:201"}) {
    CHECK_FALSE(game.can_move("s1", word));
  }
  CHECK(Battle(game).move("s1", "forward:3").at("s1") == "2008x2971/1");
  CHECK(Battle(game).move("s1", "forward:1 forward:1 forward:1").at("s1") == "2009x2970/1");
  CHECK(laid("light-horse @2000x3000, archers @2000x2500").march("s1") == 25);
}

TEST_CASE("OT-7 a wheel costs 10 mm a step about a front corner, and turning round costs 40") {
  const Battle game = laid("heavy-horse @2000x3000, phalanx @4000x3000");
  CHECK(Battle(game).move("s1", "wheel:-15").at("s1") == "2032x2943/23");
  CHECK(Battle(game).move("s1", "wheel:90").at("s1") == "2050x2650/6");
  CHECK(Battle(game).move("s1", "wheel:15 wheel:-15 wheel:30").march("s1") == 160);
  CHECK(Battle(game).move("s1", "about").at("s1") == "2000x3000/12");
  CHECK(game.can_move("s2", "wheel:60"));
  CHECK_FALSE(game.can_move("s2", "wheel:75"));
  CHECK_FALSE(game.can_move("s2", "forward:1 about"));
  CHECK_FALSE(game.can_move("s1", "wheel:10"));
  CHECK(Battle(game).move("s1", "move:15/50").at("s1") == "2097x2460/1");
}

TEST_CASE("OT-7 a unit in a packed line can turn round, but must step out to wheel") {
  const Battle game =
      laid("heavy-horse @2000x3000, heavy-horse @1600x3000, heavy-horse @2400x3000");
  CHECK_FALSE(game.can_move("s1", "wheel:15"));
  CHECK_FALSE(game.can_move("s1", "wheel:-15"));
  CHECK(game.can_move("s1", "about"));
  CHECK(game.can_move("s1", "forward:30 wheel:15"));
}

TEST_CASE("OT-4 OT-8 contact is an enemy within 2 mm of the front, short of the corners") {
  const char* const attacker = "warband @2000x3000";
  CHECK(odds(attacker, "warband @2000x2780") == "1-1");
  CHECK(odds(attacker, "warband @2000x2779") == "none");
  CHECK(odds(attacker, "warband @2390x2800") == "1-1");
  CHECK(odds(attacker, "warband @1610x2800") == "1-1");
  CHECK(odds(attacker, "warband @2391x2800") == "none");
  CHECK(odds(attacker, "warband @2400x2800") == "none");
  CHECK(odds(attacker, "warband @2000x2720/14") == "1-1");
  Battle flanked = duel(table, {"warband", "warband", From::flank});
  CHECK(flanked.end_turn().odds("n1", "s1") == "none");
}

TEST_CASE("OT-9 the front ends 2 mm behind the defender's front edge") {
  CHECK(odds("heavy-horse @1650x2131/6", "heavy-horse @2000x2000") == "1-1");
  CHECK(odds("heavy-horse @1650x2130/6", "heavy-horse @2000x2000") == "2-1");
  const auto elusive = [](const char* attacker) {
    return Battle(table,
                  {.south = attacker, .north = "light-horse @2000x2000", .rules = "elusive = true"})
        .odds("s1", "n1");
  };
  CHECK(elusive("auxiliaries @1700x2131/6") == "none");
  CHECK(elusive("auxiliaries @1700x2130/6") == "2-1");
}

TEST_CASE("OT-10 range and arc run from centre to centre, unless the shooter is in contact") {
  CHECK(needs("heavy-horse @2000x2600") == 4);
  CHECK(needs("heavy-horse @2000x2599") == 2);
  CHECK(needs("heavy-horse @2480x2360") == 2);
  CHECK(needs("heavy-horse @2481x2360") == 1);
  CHECK(needs("heavy-horse @2692x2600") == 2);
  CHECK(needs("heavy-horse @1308x2600") == 2);
  CHECK(needs("heavy-horse @2693x2600") == 0);
  CHECK(needs("heavy-horse @1307x2600") == 0);
  CHECK(needs("heavy-horse @2000x3400") == 0);
  CHECK(needs("warband @2385x2800") == 2);
  CHECK(needs("warband @2395x2800") == 0);
}

TEST_CASE("OT-10 a third unit's core blocks sight, and so do squares other than the two ends") {
  CHECK(needs("heavy-horse @2000x1800, warband @2195x2400") == 0);
  CHECK(needs("heavy-horse @2000x1800, warband @2196x2400") == 1);
  CHECK(needs("heavy-horse @2100x2250", "forest F7") == 0);
  CHECK(needs("heavy-horse @2100x2250", "forest E7") == 2);
  CHECK(needs("heavy-horse @2100x2250", "forest F8 F6") == 1);
  CHECK(needs("heavy-horse @2000x2200", "forest E7") == 0);
}

TEST_CASE("OT-10 a camp has range 1 to an enemy in contact with it") {
  CHECK(laid("elephants @2300x3400", "camp-guards @2000x3000/0").needs("n1", "s1") == 4);
  CHECK(laid("elephants @2300x3430", "camp-guards @2000x3000/0").needs("n1", "s1") == 2);
}

TEST_CASE("OT-4 OT-11 a core that meets an enemy's zone and then does not has left it") {
  // s1 rides east across the front of n2, to meet n1.
  const auto ride = [](int x, int y, const std::string& bystander = "heavy-horse @2000x2000",
                       const std::string& rules = "") {
    return Battle(table, {.south = fmt::format("heavy-horse @{}x{}/6", x, y),
                          .north = fmt::format("heavy-horse @2700x{}/18, {}", y, bystander),
                          .rules = rules})
        .move("s1", fmt::format("forward:{}", (2400 - x) / 10))
        .odds("s1", "n1");
  };
  CHECK(ride(1500, 2545) == "none");
  CHECK(ride(1500, 2546) == "1-1");
  CHECK(ride(2340, 2545) == "none");
  CHECK(ride(2350, 2545) == "1-1");
  CHECK(ride(1500, 2545, "heavy-horse @2000x2000/0") == "1-1");
  CHECK(ride(1500, 2545, "camp-guards @2000x2000") == "1-1");
  CHECK(ride(1500, 2545, "heavy-horse @2000x2000", "zoc = false") == "1-1");
}

TEST_CASE("OT-12 the winner advances by the loser's depth, or as far as there is room") {
  const auto advance = [](const std::string& enemies) {
    return laid("cataphracts @2000x2300", enemies).attack("s1", "n1").roll("6").at("s1");
  };
  CHECK(advance("archers @2000x2050 disordered") == "2000x2100/0");
  CHECK(advance("light-horse @2000x2000 disordered") == "2000x2000/0");
  CHECK(advance("elephants @2000x1950 disordered") == "2000x1900/0");
  CHECK(advance("archers @1700x2050 disordered, warband @2200x1950") == "2000x2200/0");
}

TEST_CASE("OT-12 OT-16 a winner still in contact stays, and takes the leader all the same") {
  const std::string romans = "heavy-horse @2000x2300, heavy-horse @1600x2300";
  const std::string beaten = "heavy-horse @1800x2000 disordered led";
  Battle held = laid(romans, beaten + ", heavy-horse @2200x2000");
  CHECK(held.attack("s1", "n1").roll("6 6").at("s1") == "2000x2300/0");
  CHECK(held.at("s2") == "1600x2300/0");
  CHECK(held.state("n1 N1") == "lost lost");
  Battle free = laid(romans, beaten);
  CHECK(free.attack("s1", "n1").roll("6 6").at("s1") == "2000x2000/0");
  CHECK(free.at("s2") == "1600x2300/0");
}

TEST_CASE("OT-13 a lone leader is captured when a base touches his spot") {
  const auto after = [](const char* leader, const char* words) {
    return laid("heavy-horse @2000x3000", leader).move("s1", words).state("N1");
  };
  CHECK(after("leader @2200x2000", "forward:84") == "good");
  CHECK(after("leader @2200x2000", "forward:85") == "lost");
  CHECK(after("leader @2200x2000", "forward:200") == "lost");
  CHECK(after("leader @2201x2000", "forward:200") == "good");
  CHECK(after("leader @1850x2800", "wheel:90") == "lost");
  CHECK(laid("heavy-horse @2000x2300", "archers @1700x2050 disordered, leader @2150x2000")
            .attack("s1", "n1")
            .roll("6")
            .state("N1") == "lost");
}

TEST_CASE("OT-14 a stampede reaches 60 mm, centre to centre") {
  Battle game = laid(
      "elephants @2000x2000, light-horse @2600x2000, light-horse @1399x2000, light-horse "
      "@2360x2480,"
      "light-horse @1640x2481",
      "archers @2000x1700");
  CHECK(game.fire("n1", "s1").roll("1").state("s2 s3 s4 s5") == "disordered good disordered good");
}

TEST_CASE("OT-16 the worked examples of a wheel, a charge, a flank and a long shot") {
  Battle wheel = laid("heavy-horse @2000x3000");
  CHECK(wheel.move("s1", "wheel:15").at("s1") == "1968x2943/1");
  CHECK(wheel.move("s1", "forward:50").at("s1") == "2097x2460/1");
  CHECK(wheel.march("s1") == 140);

  const Battle charge = laid("heavy-horse @2000x3000", "heavy-horse @2000x2000");
  CHECK(Battle(charge).move("s1", "forward:67").odds("s1", "n1") == "none");
  for (const char* word : {"forward:68", "forward:69", "forward:70"}) {
    CHECK(Battle(charge).move("s1", word).odds("s1", "n1") == "1-1");
  }
  CHECK_FALSE(charge.can_move("s1", "forward:71"));

  CHECK(odds("heavy-horse @1650x2000/6", "heavy-horse @2000x2000") == "2-1");
  CHECK(needs("heavy-horse @2000x1800") == 1);
  CHECK(needs("heavy-horse @2000x1799") == 0);
}

}  // namespace
}  // namespace acies::odds_trial
