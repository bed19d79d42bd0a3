// The field, the troops and the order of a turn in the odds game.
#include <array>

#include <fmt/format.h>

#include "core/board/hex_map.hpp"
#include "core/game/troop_type.hpp"
#include "tests/rules/odds/battle.hpp"

namespace acies::odds_trial {
namespace {

/// H7's neighbours, in directions 1 to 6.
constexpr std::array around{"H6", "I7", "I8", "H8", "G8", "G7"};

TEST_CASE("OD-1 dice have six even faces, nothing is hidden, and a refused order changes nothing") {
  Battle game = duel(each_board(), {"heavy-foot", "heavy-foot"});
  const std::uint64_t before = game.game().hash();
  CHECK_FALSE(game.can("attack:H6"));
  CHECK_FALSE(game.can("attack:4"));
  CHECK(game.game().hash() == before);

  const auto guess = game.game().clone();
  Random random(1);
  guess->redeal(north, random);
  CHECK(guess->hash() == before);
  CHECK(game.game().view(north).offers.size() == game.game().view(south).offers.size());

  const Chance die = game.attack("s1", "n1").game().chance();
  REQUIRE(die.outcomes.size() == 6);
  for (std::size_t face = 0; face < 6; ++face) {
    CHECK(die.outcomes[face].name == std::to_string(face + 1));
    CHECK(die.outcomes[face].weight == die.outcomes[0].weight);
  }
}

TEST_CASE("OD-2 a scenario sets who starts, the turns, the level, and each piece's beginnings") {
  Battle game(
      each_board(),
      {.south = "heavy-foot H9 move=4 missile=A led, leader reserve, archers I9 missile=none",
       .north = "heavy-horse H8 disordered, archers A1, phalanx D1 arrives=2",
       .ground = "water A1",
       .first = north,
       .turns = 2,
       .panic = 7});
  CHECK(game.view().active == north);
  CHECK(game.panic_level(south) == 7);
  CHECK(game.state("n1 n3 S2") == "disordered reserve reserve");
  CHECK(game.piece("n2").afloat);
  CHECK(game.piece("s1").partner == game.piece("S1").id);
  CHECK(game.needs("s1", "n1") == 4);
  CHECK(game.needs("s2", "n1") == 0);
  CHECK(game.end_turn().move("s1", "about").march("s1") == 120);
  CHECK(game.end_turn(2).outcome() == "");
  CHECK(game.end_turn().outcome() != "");
}

TEST_CASE("OD-2 a side has at most three leaders") {
  const Board on = each_board();
  const std::string three = "leader reserve, leader reserve, leader reserve";
  CHECK(loads(on, {.south = three}));
  CHECK_FALSE(loads(on, {.south = three + ", leader reserve"}));
}

TEST_CASE("OD-3 directions run clockwise from north, and every second column lies lower") {
  constexpr std::array around_g7{"G6", "H6", "H7", "G8", "F7", "F6"};
  for (std::size_t way = 0; way < 6; ++way) {
    const auto stepped = [&](const char* from) {
      return Battle(hexes, {.south = fmt::format("phalanx {}/{}", from, way + 1)})
          .move("s1", "ahead:1")
          .at("s1");
    };
    CHECK(stepped("H7") == fmt::format("{}/{}", around[way], way + 1));
    CHECK(stepped("G7") == fmt::format("{}/{}", around_g7[way], way + 1));
  }
  const Battle game(hexes, {});
  const HexGrid& grid = game.game().scenario().hex_map()->grid;
  CHECK(grid.top() == HexGrid::Top::flat);
  CHECK(distance(*grid.find("A1"), *grid.find("P1")) == 15);
  CHECK(distance(*grid.find("A1"), *grid.find("P13")) == 20);
  CHECK(distance(*grid.find("A13"), *grid.find("P1")) == 19);
}

TEST_CASE("OD-4 whichever way a unit faces, three hexes are its front and three are not") {
  for (std::size_t facing = 0; facing < 6; ++facing) {
    for (std::size_t way = 0; way < 6; ++way) {
      INFO("facing " << facing + 1 << ", direction " << way + 1);
      Battle game(hexes,
                  {.south = fmt::format("heavy-foot H7/{}", facing + 1),
                   .north = fmt::format("heavy-foot {}/{}", around[way], (way + 3) % 6 + 1)});
      const bool front = (way + 7 - facing) % 6 <= 2;
      CHECK(game.odds("s1", "n1") == (front ? "1-1" : "none"));
      CHECK(game.end_turn().odds("n1", "s1") == (front ? "1-1" : "2-1"));
    }
  }
}

TEST_CASE("OD-5 units neither share ground nor pass through each other") {
  const Board on = each_board();
  CHECK_FALSE(loads(on, {.south = "archers H7, archers H7"}));
  CHECK_FALSE(loads(on, {.south = "archers H7", .north = "archers H7/1"}));
  CHECK_FALSE(loads(on, {.north = "archers H7 led, leader H7@3000x2700"}));
  Layout lane{.south = "light-horse H8@3000x2750, archers H6@3000x2300",
              .ground = "water 6 7, open H6 H7"};
  const int room = on == hexes ? 40 : 20;
  CHECK(Battle(on, lane).march("s1") == room);
  lane.south = "light-horse H8@3000x2750";
  lane.north = "archers H6";
  CHECK(Battle(on, lane).march("s1") == room);
}

struct Values {
  std::string troop;
  std::string kind;
  int full;
  int disordered;
  int move;
  int shot;  ///< What it needs at horsemen in the next hex: 4 for class A, 3 for class B.
};

TEST_CASE("OD-6 OT-3 every troop has its strengths, move, missiles, kind and base") {
  const std::array<Values, troop_type_names.size()> troops{{
      {"phalanx", "foot", 6, 2, 1, 0},           {"heavy-foot", "foot", 4, 3, 2, 0},
      {"medium-foot", "foot", 4, 3, 2, 0},       {"warband", "foot", 4, 3, 2, 0},
      {"auxiliaries", "foot", 2, 2, 3, 0},       {"javelinmen", "foot", 2, 2, 3, 3},
      {"slingers", "foot", 2, 2, 3, 3},          {"archers", "foot", 1, 1, 3, 4},
      {"heavy-archers", "foot", 3, 2, 2, 4},     {"war-machines", "foot", 1, 1, 1, 4},
      {"light-horse", "cavalry", 2, 2, 6, 0},    {"horse-archers", "cavalry", 2, 2, 6, 3},
      {"medium-horse", "cavalry", 4, 2, 5, 0},   {"heavy-horse", "cavalry", 4, 2, 5, 0},
      {"camels", "cavalry", 4, 2, 5, 0},         {"cataphracts", "cavalry", 6, 3, 4, 0},
      {"heavy-chariots", "cavalry", 4, 2, 4, 3}, {"barbarian-chariots", "cavalry", 4, 2, 4, 3},
      {"elephants", "elephant", 8, 2, 3, 0},     {"camp-guards", "camp", 2, 2, 0, 4},
  }};
  const Board on = each_board();
  for (const Values& values : troops) {
    INFO(values.troop);
    const Battle alone(on,
                       {.south = values.troop + " H11", .north = values.troop + " C2 disordered"});
    CHECK(alone.piece("s1").strength == values.full);
    CHECK(alone.piece("n1").strength == values.disordered);
    CHECK(alone.piece("n1").full_strength == values.full);
    CHECK(alone.march("s1") == 40 * values.move);
    CHECK(alone.piece("s1").width == (on == hexes ? 0 : 400));
    CHECK(alone.piece("s1").depth == (on == hexes ? 0 : 2 * half_depth(values.troop)));
    CHECK(duel(on, {"heavy-horse", values.troop}).needs("n1", "s1") == values.shot);
    if (values.kind == "camp") continue;
    CHECK(duel(on, {values.troop, "archers"}).needs("n1", "s1") == (values.kind == "foot" ? 2 : 4));
    CHECK(odds_of(on, {values.troop + " strength=8", "elephants"}) ==
          (values.kind == "cavalry" ? "1-2" : "1-1"));
  }
}

TEST_CASE("OD-7 one hit disorders, and a second destroys") {
  const Board on = each_board();
  CHECK(duel(on, {"heavy-horse", "archers"}).fire("n1", "s1").roll("1").state("s1") ==
        "disordered");
  CHECK(duel(on, {"heavy-horse disordered", "archers"}).fire("n1", "s1").roll("1").state("s1") ==
        "lost");
}

TEST_CASE("OD-7 a disordered unit cannot shoot, but moves and attacks") {
  const Board on = each_board();
  for (const std::string troop : {"horse-archers", "heavy-archers", "camp-guards"}) {
    CHECK(duel(on, {"heavy-horse", troop + " disordered"}).needs("n1", "s1") == 0);
  }
  CHECK(Battle(on, {.south = "heavy-horse H9 disordered"}).march("s1") == 200);
  CHECK(odds_of(on, {"heavy-horse disordered", "auxiliaries"}) == "1-1");
}

TEST_CASE("OD-8 a side lifts its leaders, moves, places them, is shot at, attacks and rallies") {
  Battle game = duel(each_board(), {"heavy-foot disordered led", "heavy-archers led"});
  CHECK(game.state("S1 N1") == "reserve good");
  CHECK(game.step() == "move");
  CHECK(game.act("done").step() == "lead");
  CHECK(game.lead("s1").step() == "fire");
  CHECK(game.game().to_act() == north);
  CHECK(game.view().active == south);
  CHECK(game.act("done").step() == "attack");
  CHECK(game.game().to_act() == south);
  CHECK(game.state("s1") == "disordered");
  CHECK(game.act("done").view().active == north);
  CHECK(game.state("s1 S1 N1") == "good good reserve");
}

TEST_CASE("OD-8 a game is six turns of both sides") {
  Battle game(each_board(), {});
  for (int turn = 1; turn <= 6; ++turn) {
    for (const Side side : {south, north}) {
      CHECK(game.outcome() == "");
      CHECK(game.view().active == side);
      CHECK(game.view().clock == fmt::format("Turn {} of 6", turn));
      game.end_turn();
    }
  }
  CHECK(game.outcome() == "draw");
}

TEST_CASE("OD-9 a reinforcement appears in its side's turn, and can move and attack at once") {
  Battle game(each_board(), {.south = "heavy-foot H8 arrives=2", .north = "heavy-foot H6"});
  CHECK(game.end_turn().state("s1") == "reserve");
  CHECK(game.end_turn().state("s1") == "good");
  CHECK(game.piece("s1").heading == Heading::north);
  CHECK(game.move("s1", "ahead:1").odds("s1", "n1") == "1-1");
}

TEST_CASE("OD-9 OT-6 a reinforcement waits for room, and the first listed comes first") {
  const Board on = each_board();
  Battle game(on, {.south = "archers H8 arrives=2, phalanx H8 arrives=2"});
  CHECK(game.end_turn(2).state("s1 s2") == "good reserve");
  CHECK(game.end_turn(2).state("s2") == "reserve");
  CHECK(game.move("s1", "ahead:2").end_turn().state("s2") == "reserve");
  CHECK(game.end_turn().state("s2") == "good");

  Battle watched(on, {.south = "archers H8 arrives=1", .north = "leader H8"});
  CHECK(watched.state("s1 N1") == "reserve good");
  CHECK(watched.end_turn(2).state("s1") == "good");
}

}  // namespace
}  // namespace acies::odds_trial
