// Action words as people type them, and changing the unit in hand.
#include "tests/rules/odds/battle.hpp"

namespace acies::odds_trial {
namespace {

/// The word as the game writes it, or the reason why it cannot be read.
std::string reading(const Battle& battle, const std::string& typed) {
  const auto action = battle.game().read(typed);
  return action ? battle.game().write(*action) : action.error();
}

}  // namespace

TEST_CASE("odds words on hexes are read as typed, or the slip is named") {
  Battle battle(Board::hexes, {.south = "heavy-horse H7"});
  battle.act("select:H7");
  CHECK(reading(battle, " Move h5 / 3 ") == "move:H5/3");
  CHECK(reading(battle, "move:H7/3") == "face:3");
  CHECK(reading(battle, "move") == "'move' needs more, as in move:H5");
  CHECK(reading(battle, "move:Z5") == "there is no hex 'Z5' on this map");
  CHECK(reading(battle, "face:7") == "'7' is no facing: use 1 (north) to 6, clockwise");
  CHECK(reading(battle, "attack:h6") == "there is no unit in H6");
  CHECK(reading(battle, "wheel:30") == "there is no action 'wheel' on hexes");
  CHECK(reading(battle, "done:now") == "'done' takes nothing after it");
  CHECK(reading(battle, "atack:H6") == "there is no action 'atack'; did you mean 'attack'?");
}

TEST_CASE("odds words on a table are read as typed, or the slip is named") {
  const Battle battle(Board::table, {.south = "heavy-horse H7"});
  CHECK(reading(battle, "MOVE -30/50") == "move:-30/50");
  CHECK(reading(battle, "move:0/50") == "forward:50");
  CHECK(reading(battle, "move:+45/0") == "wheel:45");
  CHECK(reading(battle, "move:50") == "'move' needs a wheel and a distance, as in move:-30/50");
  CHECK(reading(battle, "forward:-5") == "'-5' is no distance in millimetres");
  CHECK(reading(battle, "wheel:20").starts_with("'20' is no wheel"));
  CHECK(reading(battle, "select:99").starts_with("there is no piece '99'"));
  CHECK(reading(battle, "face:3") == "there is no action 'face' on a table");
}

TEST_CASE("an odds player may change the unit in hand, but not for ever") {
  Battle battle(Board::hexes, {.south = "heavy-horse H7, heavy-horse J7"});
  battle.act("select:H7");
  for (int pair = 0; pair < 50; ++pair) battle.act("select:J7 select:H7");
  CHECK(battle.game().refusal(*battle.game().read("select:J7")).has_value());
  battle.act("move:H6 select:J7");
  CHECK(battle.piece("s1").spent);
  CHECK(battle.piece("s2").selected);
}

}  // namespace acies::odds_trial
