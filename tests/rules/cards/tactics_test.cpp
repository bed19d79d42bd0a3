// What `greedy` does on the table.
#include <algorithm>

#include "core/players/player.hpp"
#include "tests/record/games.hpp"
#include "tests/rules/cards/table/fights.hpp"

namespace acies::trial {
namespace {

std::string choice(const Trial& game) {
  return game.game().write(make_player("greedy").value()->choose(game.game(), 0, 0));
}

/// Plays the position's card, and lets `greedy` go on until it has declared an attack or the turn
/// is over.
Trial until_it_attacks(const Position& position) {
  Trial game = on_table(position).play();
  for (std::string word; game.view().active == south && !word.starts_with("attack");) {
    word = choice(game);
    game.act(word);
  }
  return game;
}

TEST_CASE("greedy advances in line, and its faster troops keep step") {
  const Trial game = until_it_attacks(
      {.south = "heavy-foot 60x10 in=A, heavy-foot 68x10 in=A, medium-foot 76x10 in=A, "
                "medium-horse 84x9.5 in=A",
       .north = "heavy-foot 64x60, heavy-foot 72x60, heavy-foot 80x60"});
  CHECK(bodies(game).starts_with("S1 S2 S3 S4,"));
  for (const std::string unit : {"S1", "S2", "S3"}) {
    INFO(unit);
    CHECK(game.moved(unit) == "0x8");
  }
}

TEST_CASE("greedy strikes a flank rather than a front") {
  const Trial game = until_it_attacks(
      {.south = "heavy-foot 72x34", .north = "medium-foot 67x41, medium-foot 77x43 facing=90"});
  CHECK(game.view().attacker == game.unit("S1").id);
  CHECK(game.unit("N2").selected);
}

TEST_CASE("greedy gangs up on the enemy that a friend can strike too") {
  for (const auto& [helper, victim] : {std::pair{"^65x36", "N1"}, {"^79x36", "N2"}}) {
    Trial game = on_table({.south = std::string("heavy-foot 72x30, heavy-foot ") + helper,
                           .north = "medium-foot ^68x36, medium-foot ^76x36"})
                     .order("S1 S2")
                     .act("select:S1");
    game.act(choice(game)).act("done select:S1");
    CHECK(game.act(choice(game)).unit(victim).selected);
  }
}

TEST_CASE("greedy spends its few battles on the best fights") {
  Trial game = on_table({.south = "heavy-foot ^64x36 in=A, heavy-foot ^72x36 in=A, "
                                  "heavy-foot ^80x36 in=A",
                         .north = "medium-foot ^64x36 left=1, heavy-foot ^72x36, "
                                  "medium-foot ^80x36 left=2",
                         .card = "two-centre"})
                   .order("S1")
                   .act("done");
  CHECK(choice(game) == "select:1");
  game.attack("S1", "N1").miss().miss();
  CHECK(choice(game) == "select:3");
}

TEST_CASE("greedy plays the card that starts a good fight") {
  const Trial game = on_table({.south = "heavy-foot 30x30 left, heavy-foot 110x10 right",
                               .north = "medium-foot 30x38 left=1",
                               .card = "two-right two-left three-right three-centre"});
  CHECK(choice(game) == "play:two-left");
}

TEST_CASE("greedy keeps its pila for close-order foot, and evades a losing fight") {
  CHECK(choice(melee("medium-foot pilum", "warband")) == "throw");
  CHECK(choice(melee("medium-foot pilum", "heavy-horse")) == "done");
  CHECK(choice(face_to_face("heavy-foot", "slingers").declare("S1", "N1")) == "evade");
}

TEST_CASE("greedy relieves a column's head, and sends a worn one to the rear") {
  const Position legion{.north = "heavy-foot 72x41 in=A, triarii 72x45 in=A"};
  const Trial fight = melee("heavy-foot", "medium-foot in=A column", legion);
  CHECK(choice(Trial(fight).roll("flag ...")) == "relieve:1");
  CHECK(choice(Trial(fight).roll("flag medium medium ...")) == "relieve:2");
}

TEST_CASE("greedy's veterans ignore a sword, unless the flag would cost them more") {
  CHECK(choice(melee("heavy-foot", "heavy-foot veteran").roll("sword flag ...")) == "ignore:sword");
  const Trial cornered = melee("heavy-foot ^72x70", "heavy-foot ^72x70 veteran");
  CHECK(choice(Trial(cornered).roll("sword flag ...")) == "done");
}

TEST_CASE("greedy beats random at the Trebbia from either side") {
  for (const Side side : {south, north}) {
    Session session = tests::opened("trebbia", 1);
    while (!session.game().result()) {
      tests::step(session, session.game().to_act() == side ? "greedy" : "random");
    }
    CHECK(session.game().result()->winner == side);
  }
}

}  // namespace
}  // namespace acies::trial
