// The good sense of the doctrines, their reasons and their estimate.
#include "core/game/assessor.hpp"
#include "core/players/player.hpp"
#include "tests/rules/cards/table/fights.hpp"

namespace acies::trial {
namespace {

Action best_advice(const Trial& game) {
  return make_follower(game.game().school().doctrines.front())->choose(game.game(), 0, 0);
}

std::string advised(const Trial& game) { return game.game().write(best_advice(game)); }

std::string reason_given(const Trial& game) {
  const Action action = best_advice(game);
  return game.game().reason({&action, 1});
}

/// Follows the first doctrine until it is about to attack or the turn is over.
Trial up_to_an_attack(Trial game) {
  while (game.view().active == south && !advised(game).starts_with("attack")) {
    game.act(advised(game));
  }
  return game;
}

TEST_CASE("a doctrine advances in line") {
  const Trial game = up_to_an_attack(
      on_table({.south = "heavy-foot 60x10 in=A, heavy-foot 68x10 in=A, medium-foot 76x10 in=A",
                .north = "heavy-foot 60x60, heavy-foot 68x60, heavy-foot 76x60"})
          .play());
  for (const std::string unit : {"S1", "S2", "S3"}) {
    INFO(unit);
    CHECK(game.moved(unit) == "0x8");
  }
}

TEST_CASE("a doctrine strikes a flank rather than a front, and says so") {
  Trial game =
      up_to_an_attack(on_table({.south = "heavy-foot ^72x36",
                                .north = "medium-foot ^68x36, medium-foot 73x39 facing=90"})
                          .play());
  CHECK(reason_given(game) == "Strikes their flank, which blunts their reply.");
  CHECK(game.act(advised(game)).unit("N2").selected);
}

TEST_CASE("a doctrine plays the card that starts a good fight, and says so") {
  const Trial game({.south = "heavy-foot B6, heavy-foot L9",
                    .north = "medium-foot B4 left=1",
                    .card = "two-right two-left three-right three-centre"});
  CHECK(advised(game) == "play:two-left");
  CHECK(reason_given(game) == "Lets you finish off a unit that has one block left.");
}

TEST_CASE("a doctrine's skirmishers neither attack heavy foot nor stand against them") {
  Trial game({.south = "slingers G6", .north = "heavy-foot G5"});
  game.order("G6").act("done");
  CHECK(advised(game) == "done");
  CHECK(advised(face_to_face("heavy-foot", "slingers").declare("S1", "N1")) == "evade");
}

TEST_CASE("a doctrine takes a flag to bring a better line to the front") {
  const auto flagged = [](const std::string& head, const std::string& next) {
    const Position legion{.north = next + " 72x41 in=A, triarii 72x45 in=A"};
    return advised(melee("heavy-foot", head + " in=A column", legion).roll("flag ..."));
  };
  CHECK(flagged("medium-foot veteran", "heavy-foot") == "ignore:0");
  CHECK(flagged("heavy-foot veteran", "medium-foot") == "ignore:1");
}

TEST_CASE("a trial is judged by the cards kept back too, and pays for its judging") {
  const auto verdict = [](const std::string& hand) {
    const Trial game({.south = "heavy-foot G7, heavy-foot H7, heavy-foot F7",
                      .north = "heavy-foot G3, heavy-foot H3, heavy-foot F3",
                      .card = hand});
    return assessor_of(game.game())->judge(south);
  };
  const Assessor::Verdict useful = verdict("two-centre three-centre three-centre two-centre");
  CHECK(useful.worth > verdict("two-right two-left three-right three-left").worth);
  CHECK(useful.work > 0);
}

TEST_CASE("the estimate favours the side that has done more harm, and the one that strikes first") {
  const auto estimate = [](const std::string& enemy, Side active) {
    const Trial game({.south = "heavy-foot G6", .north = enemy, .active = active});
    CHECK(game.game().estimate(north) == -game.game().estimate(south));
    return game.game().estimate(south);
  };
  CHECK(estimate("heavy-foot G4 left=2", south) > estimate("heavy-foot G4", south));
  CHECK(estimate("heavy-foot G4", south) > estimate("heavy-foot G4", north));
}

}  // namespace
}  // namespace acies::trial
